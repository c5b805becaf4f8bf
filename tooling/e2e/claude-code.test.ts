import { claudeCode } from "../hosts";
import { describeScenarios } from "./scenarios";

describeScenarios(claudeCode);
