import { cloudOf } from "../cloud/Cloud";
import { copyJson } from "../cloud/json";
import type { Context } from "../core/Context";
import { notModelled, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import type { Link } from "../network/Link";
import { disconnect } from "../network/presence";
import type { Client } from "../scenario/Client";
import type { Server } from "../scenario/Server";
import type { World } from "../scenario/World";

/** From TeleportAsync until the player leaves, and from then until they arrive. */
const LEG_SECONDS = 1;

interface Reservation {
	readonly privateServerId: string;
	server?: Server;
}

export const teleportsOf = stateOf((_: World) => ({
	/** By access code. */
	reservations: new Map<string, Reservation>(),
	/** The new client of each player who has been teleported, by name. */
	arrivals: new Map<string, Client>(),
}));

const teleportDataOf = stateOf((_: Node): { data?: unknown } => ({}));

/** A "landed" fault lets the call return, and fails the teleport afterwards. */
function request(server: Context, method: string): boolean {
	const cloud = cloudOf(server.world);
	const effect = cloud.send(server, "Teleport", method, "")?.effect;
	cloud.receive(server);
	if (server.world.options.studio) raise(`${method} failed: HTTP 403 (Forbidden)`);
	if (effect === "error") raise(`${method} failed: HTTP 500`);
	return effect !== "landed";
}

function isFull({ context }: Server): boolean {
	return context.links.size() >= context.service("Players").get<number>("MaxPlayers");
}

function depart(link: Link, options: Node, isSound: boolean): void {
	const { world } = link.server;
	const { reservations, arrivals } = teleportsOf(world);
	const fail = (result: Enum.TeleportResult) =>
		link.server
			.service("TeleportService")
			.fire(
				"TeleportInitFailed",
				link.player.instance,
				result,
				result.Name,
				link.server.game.get("PlaceId"),
				options.instance,
			);

	const reservation = reservations.get(options.get("ReservedServerAccessCode"));
	if (!link.isConnected) return;
	if (!isSound) return fail(Enum.TeleportResult.Failure);
	if (!reservation) return fail(Enum.TeleportResult.Unauthorized);
	if (!reservation.server?.isRunning()) {
		reservation.server = world.startServer({ game: { PrivateServerId: reservation.privateServerId } });
	}
	const { server } = reservation;
	if (isFull(server)) return fail(Enum.TeleportResult.GameFull);

	const name = link.player.name();
	disconnect(link);
	world.after(LEG_SECONDS, () => {
		const client = server.join({ ...link.client.joinOptions, name });
		teleportDataOf(client.link.player).data = copyJson(teleportDataOf(options).data);
		arrivals.set(name, client);
	});
}

defineClass("TeleportService", {
	events: ["TeleportInitFailed"],
	serverMethods: {
		ReserveServerAsync: ({ context }) => {
			request(context, "ReserveServerAsync");
			const [accessCode, privateServerId] = [context.random.guid(), context.random.guid()];
			teleportsOf(context.world).reservations.set(accessCode, { privateServerId });
			return $tuple(accessCode, privateServerId);
		},
		TeleportAsync: ({ context }, _placeId: number, players: Array<Player>, options?: TeleportOptions) => {
			if (players.isEmpty()) raise("Invalid list of players for teleport.");
			if (!options || options.ReservedServerAccessCode === "") notModelled("A teleport to a public server");
			const isSound = request(context, "TeleportAsync");
			for (const link of context.links.filter((it) => players.includes(it.player.as<Player>()))) {
				context.world.after(LEG_SECONDS, () => depart(link, nodeOf(options), isSound));
			}
			return context.create("TeleportAsyncResult").instance;
		},
	},
});

defineClass("TeleportOptions", {
	methods: {
		SetTeleportData: (node, data: unknown) => {
			teleportDataOf(node).data = data;
		},
	},
});

defineClass("Player", { methods: { GetJoinData: (node) => ({ TeleportData: teleportDataOf(node).data }) } });
