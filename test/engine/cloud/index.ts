import "./DataStore";
import "./DataStoreService";
import "./MarketplaceService";
import "./MemoryStoreService";
import "./MessagingService";
import "./OrderedDataStore";
import "./PolicyService";
import "./UserService";

export { analyticsOf } from "./AnalyticsService";
export { badgesOf } from "./BadgeService";
export { type Cloud, cloudOf } from "./Cloud";
export type { Fault } from "./Faults";
export { type Market, marketOf, type Receipt } from "./Market";
export { memoryOf } from "./Memory";
export { orderedStoreOf } from "./OrderedDataStore";
export { restrictSharing } from "./PolicyService";
