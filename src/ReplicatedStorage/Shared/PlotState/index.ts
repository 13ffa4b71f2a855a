export * from "./codec";
export * from "./model";
export * from "./reduce";
