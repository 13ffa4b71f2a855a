import "./classes";

export {
	analyticsOf,
	badgesOf,
	type Cloud,
	cloudOf,
	type Fault,
	type Market,
	marketOf,
	type Receipt,
	memoryOf,
	orderedStoreOf,
	restrictSharing,
} from "./cloud";
export { host } from "./host";
export type { Box, Pixel } from "./gui/box";
export { DEVICE_NAMES, type DeviceName, type InputKind } from "./gui/devices";
export type { KeyName } from "./input/InputObject";
export { Client } from "./scenario/Client";
export type { JoinOptions, ServerOptions, WorldOptions } from "./scenario/options";
export { Server } from "./scenario/Server";
export { World } from "./scenario/World";
export { peopleOf, teleportsOf } from "./social";
export { Profiler } from "./core/Profiler";
