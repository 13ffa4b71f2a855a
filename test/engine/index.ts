import "./classes";

export { type Cloud, cloudOf, type Fault } from "./cloud";
export { host } from "./host";
export { Client } from "./scenario/Client";
export type { JoinOptions, ServerOptions, WorldOptions } from "./scenario/options";
export { Server } from "./scenario/Server";
export { World } from "./scenario/World";
