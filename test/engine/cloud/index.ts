import "./DataStore";
import "./DataStoreService";
import "./MessagingService";

export { type Cloud, cloudOf } from "./Cloud";
export type { Fault } from "./Faults";
