import { copilotCli } from "../hosts";
import { describeScenarios } from "./scenarios";

describeScenarios(copilotCli);
