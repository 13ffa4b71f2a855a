import "./DataStore";
import "./DataStoreService";
import "./MarketplaceService";
import "./MessagingService";

export { type Cloud, cloudOf } from "./Cloud";
export type { Fault } from "./Faults";
export { type Market, marketOf, type Receipt } from "./Market";
