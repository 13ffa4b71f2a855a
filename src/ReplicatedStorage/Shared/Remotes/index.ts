export * from "./messages";
export * from "./RateLimit";
export * from "./requests";

/** The folder in ReplicatedStorage that holds one RemoteEvent for each request and message. */
export const REMOTES_FOLDER = "Remotes";
