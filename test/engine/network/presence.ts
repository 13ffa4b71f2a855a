import { Context } from "../core/Context";
import { lifecycle } from "../core/lifecycle";
import { cloneTree } from "../instances/clone";
import type { Node } from "../instances/Node";
import type { JoinOptions } from "../scenario/options";
import { Link } from "./Link";

const DEFAULT_FRAME_RATE = 60;
/** How long after ReplicatedFirst the rest of the place arrives. */
const DOWNLOAD_SECONDS = 0.2;
const FIRST_SERVICES = ["Players", "ReplicatedFirst"];
const LATER_SERVICES = [
	"Workspace",
	"Lighting",
	"MaterialService",
	"ReplicatedStorage",
	"SoundService",
	"StarterGui",
	"StarterPlayer",
	"TextChatService",
];

export const REPLICATED_SERVICES: ReadonlyArray<string> = [...FIRST_SERVICES, ...LATER_SERVICES];

function createPlayer(server: Context, options: JoinOptions): Node {
	const { world } = server;
	const name = options.name ?? world.unusedName();
	const ownId = world.userIdOf(name);
	const player = server.create("Player", {
		Name: name,
		DisplayName: name,
		UserId: options.userId ?? ownId,
		LocaleId: options.locale ?? "en-us",
		...options.player,
	});
	server.create("PlayerGui", undefined, player);
	server.create("Backpack", undefined, player);
	return player;
}

function finishLoading(link: Link, playerScripts: Node): void {
	const { client } = link;
	const starter = client.service("StarterPlayer").findChildOfClass("StarterPlayerScripts");
	for (const child of starter?.children ?? []) cloneTree(child).setParent(playerScripts);
	link.isLoaded = true;
	client.game.fire("Loaded");
}

/** Brings a player onto a server, with a client of their own. */
export function connect(server: Context, options: JoinOptions): Link {
	const { world } = server;
	const player = createPlayer(server, options);
	const client = new Context(world, "client", player.name(), options.frameRate ?? DEFAULT_FRAME_RATE);
	client.joinOptions = options;
	client.deferSignals = server.deferSignals;
	for (const name of ["Name", "JobId", "PlaceId", "GameId"]) client.game.set(name, server.game.get(name));

	const players = server.service("Players");
	player.setParent(players);
	const link = new Link(server, client, player);
	client.link = link;
	server.links.push(link);

	for (const name of FIRST_SERVICES) link.replica.sendService(server.service(name), (apply) => apply());
	const localPlayer = link.onClient(player)!;
	client.service("Players").set("LocalPlayer", localPlayer.instance);
	const playerScripts = client.create("PlayerScripts", undefined, localPlayer);
	lifecycle.contextReady.run(client);

	link.changes.arrival = world.now + DOWNLOAD_SECONDS + link.lag;
	for (const name of LATER_SERVICES) link.replica.sendService(server.service(name));
	link.toClient(() => finishLoading(link, playerScripts));
	link.replica.lastAddArrival = link.changes.arrival;

	players.fire("PlayerAdded", player.instance);
	lifecycle.playerJoined.run(player);
	return link;
}

export function disconnect(link: Link): void {
	if (!link.isConnected) return;
	const { server, client, player } = link;
	link.isConnected = false;
	client.stop();
	server.links.remove(server.links.indexOf(link));
	const reason = link.kickMessage === undefined ? Enum.PlayerExitReason.Unknown : Enum.PlayerExitReason.CreatorKick;
	server.service("Players").fire("PlayerRemoving", player.instance, reason);
	lifecycle.playerLeft.run(player);
	// Roblox does not destroy a Player, so a connection to one that is never dropped leaks here too.
	player.setParent(undefined);
	player.parentLocked = true;
	server.scheduler.flush();
}
