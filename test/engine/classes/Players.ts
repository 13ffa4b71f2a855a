import { expectType } from "../core/errors";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { instancesOf } from "../instances/nodeOf";
import { disconnect } from "../network/presence";

const STREAM_REQUEST_SECONDS = 0.3;

const playersIn = (service: Node) => service.children.filter((child) => child.isA("Player"));

defineClass("Players", {
	events: ["PlayerAdded", "PlayerRemoving", "PlayerMembershipChanged"],
	defaults: { MaxPlayers: 8 },
	methods: {
		GetPlayers: (node) => instancesOf(playersIn(node)),
		GetPlayerByUserId: (node, userId: number) =>
			playersIn(node).find((it) => it.get("UserId") === userId)?.instance,
		GetPlayerFromCharacter: (node, character?: Model) =>
			character && playersIn(node).find((it) => it.get("Character") === character)?.instance,
	},
});

function linkOf(player: Node) {
	const { context } = player;
	if (context.link) return context.link.onServer(player) === context.link.player ? context.link : undefined;
	return context.links.find((link) => link.player === player);
}

defineClass("Player", {
	events: ["Idled"],
	defaults: {
		AccountAge: 365,
		FollowUserId: 0,
		HasRobloxSubscription: false,
		MembershipType: Enum.MembershipType.None,
	},
	methods: {
		Kick: (node, message = "") => {
			const link = linkOf(node);
			if (!link || link.kickMessage !== undefined) return;
			link.kickMessage = message;
			node.context.world.after(0, () => disconnect(link));
		},
		GetNetworkPing: (node) => (linkOf(node)?.lag ?? 0) * 2,
		RequestStreamAroundAsync: (node, position: Vector3) => {
			linkOf(node)?.replica.streamer.request(expectType(position, "Vector3", "RequestStreamAroundAsync"));
			node.context.sleep(STREAM_REQUEST_SECONDS);
		},
	},
	// The server fires these itself, round its own steps of joining and leaving.
	onEnter: (node) => {
		if (node.context.side === "client") node.context.service("Players").fire("PlayerAdded", node.instance);
	},
	onExit: (node) => {
		if (node.context.side === "server") return;
		node.context.service("Players").fire("PlayerRemoving", node.instance, Enum.PlayerExitReason.Unknown);
	},
});
