export type * from "./Case";
export type * from "./Gallery";
export type * from "./Messages";
export type * from "./Order";
export type * from "./Player";
export type * from "./Social";
