export { detect } from "./detect";
export {
  type Command,
  type Commands,
  type Detection,
  KIND_LABELS,
  KINDS,
  type Kind,
  type Part,
  type Stack,
} from "./detection";
export { renderAgentsMd } from "./render/render-agents-md";
