import { copilotSdk } from "../hosts";
import { describeScenarios } from "./scenarios";

describeScenarios(copilotSdk);
