import type * as Sessions from "server/Core/Sessions";
import type { PlayerData } from "shared/Types";
import type { Client } from "test/engine";

const SESSIONS = "ServerScriptService.Core.Sessions";

/** The player's session on the server, once their save has loaded and until they leave. */
export function sessionOf(client: Client): Sessions.Session | undefined {
	return client.server.require<typeof Sessions>(SESSIONS).sessionOf(client.serverPlayer);
}

/** The save as the server holds it now. Waits for it to load. */
export function profileOf(client: Client): Readonly<PlayerData> {
	return client.world.waitUntil(() => sessionOf(client), `${client.name}'s save to load`, 60).data;
}
