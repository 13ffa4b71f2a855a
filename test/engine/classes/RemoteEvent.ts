import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import type { Args } from "../core/varargs";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import type { Link } from "../network/Link";
import { pack, type Packet, unpackFor } from "../network/packets";

const MAX_QUEUED = 256;
const MAX_UNRELIABLE_BYTES = 1000;

/** Calls that came before any script listened. */
const backlogOf = stateOf((_: Node) => new Array<Args>());

function deliver(remote: Node, event: string, args: Args): void {
	const signal = remote.listened(event);
	if (signal) signal.emit(args);
	else if (remote.className !== "RemoteEvent") return;
	else if (backlogOf(remote).size() < MAX_QUEUED) backlogOf(remote).push(args);
	else remote.context.warn(`Remote event invocation queue exhausted for ${remote.fullName()}`);
}

function releaseBacklog(remote: Node, event: string): void {
	const backlog = backlogOf(remote);
	if (backlog.isEmpty()) return;
	const release = () => {
		const waiting = [...backlog];
		backlog.clear();
		for (const args of waiting) deliver(remote, event, args);
	};
	remote.context.scheduler.defer({ callback: release, cancelled: false });
}

function isDropped(remote: Node, packet: Packet): boolean {
	const isTooLarge = remote.className === "UnreliableRemoteEvent" && packet.bytes > MAX_UNRELIABLE_BYTES;
	if (isTooLarge) remote.context.warn(`${remote.fullName()} dropped a payload of ${packet.bytes} bytes`);
	return isTooLarge;
}

function fireClient(remote: Node, link: Link, packet: Packet): void {
	if (isDropped(remote, packet)) return;
	link.traffic.count("toClient", remote, packet);
	link.remoteToClient(() => {
		const copy = link.onClient(remote);
		const args = unpackFor(packet, (node) => link.onClient(node));
		if (copy) deliver(copy, "OnClientEvent", args);
	});
}

export function fireServer(copy: Node, args: Args): void {
	const link = copy.context.link!;
	const remote = link.onServer(copy);
	const packet = pack(args);
	if (!remote || isDropped(copy, packet)) return;
	link.traffic.count("toServer", remote, packet);
	link.toServer(() => {
		const received = unpackFor(packet, (node) => link.onServer(node), link.player.instance);
		deliver(remote, "OnServerEvent", received);
	});
}

defineClass("BaseRemoteEvent", {
	events: ["OnServerEvent", "OnClientEvent"],
	onConnect: {
		OnServerEvent: (node) => {
			node.context.requireSide("server", "OnServerEvent");
			releaseBacklog(node, "OnServerEvent");
		},
		OnClientEvent: (node) => {
			node.context.requireSide("client", "OnClientEvent");
			releaseBacklog(node, "OnClientEvent");
		},
	},
	serverMethods: {
		FireClient: (node, player: Instance, ...args: Array<never>) => {
			const target = nodeOf(player);
			if (!target.isA("Player")) raise("FireClient: player argument must be a Player object");
			const link = node.context.links.find((it) => it.player === target);
			if (link) fireClient(node, link, pack(args));
		},
		FireAllClients: (node, ...args: Array<never>) => {
			const packet = pack(args);
			for (const link of node.context.links) fireClient(node, link, packet);
		},
	},
	clientMethods: { FireServer: (node, ...args: Array<never>) => fireServer(node, args) },
});
