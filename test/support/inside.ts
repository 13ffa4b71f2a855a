import type { Client, Server } from "test/engine";

// Scenarios play from outside and import neither side. These are their windows on what is running inside.

export function shopsOn(server: Server): typeof import("server/Core/Shops") {
	return server.require("ServerScriptService.Core.Shops");
}

export function progressionOn(server: Server): typeof import("server/Services/ProgressionService") {
	return server.require("ServerScriptService.Services.ProgressionService");
}

export function shopsKnownTo(client: Client): typeof import("client/State/shops") {
	return client.require("PlayerScripts.State.shops");
}

export function audioOn(client: Client): typeof import("client/Controllers/AudioController") {
	return client.require("PlayerScripts.Controllers.AudioController");
}
