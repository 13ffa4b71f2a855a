import "./TeleportService";

export { peopleOf } from "./people";
export { teleportsOf } from "./TeleportService";
