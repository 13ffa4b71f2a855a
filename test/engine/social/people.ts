import { cloudOf } from "../cloud/Cloud";
import { expectType, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { userdata } from "../core/userdata";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import type { World } from "../scenario/World";

/** Who knows whom on Roblox. Players are named as they are when they join. */
export class People {
	/** The names of those who have been shown Roblox's invite prompt, once for each time. */
	public readonly invitePrompts = new Array<string>();
	/** The names of those whom Roblox does not let invite anyone. */
	public readonly cannotInvite = new Set<string>();
	private readonly ties = new Set<string>();

	public constructor(private readonly world: World) {}

	public befriend(name: string, other: string): void {
		const [a, b] = [this.world.userIdOf(name), this.world.userIdOf(other)];
		this.ties.add(`${a} friend ${b}`).add(`${b} friend ${a}`);
	}

	public joinGroup(name: string, groupId: number): void {
		this.ties.add(`${this.world.userIdOf(name)} group ${groupId}`);
	}

	public has(userId: number, tie: "friend" | "group", id: number): boolean {
		return this.ties.has(`${userId} ${tie} ${id}`);
	}
}

export const peopleOf = stateOf((world: World) => new People(world));

/** Roblox's methods take a User or a user id. */
export function userIdFrom(user: unknown, method: string): number {
	return (typeOf(user) as string) === "User" ? (user as { Id: number }).Id : expectType(user, "number", method);
}

/** Yields as a web call does, and throws for one of Studio's made-up players. */
function ask(player: Node, method: string): number {
	const { context } = player;
	const userId = player.get<number>("UserId");
	const cloud = cloudOf(context.world);
	const fault = cloud.send(context, "Social", method, tostring(userId));
	cloud.receive(context);
	if (userId < 0 || (fault && fault.effect !== "slow")) raise(`${method} failed: HTTP 500`);
	return userId;
}

const userOf = stateOf((player: Node) => userdata<object>("User", { Id: player.get("UserId") }));
const groupAnswersOf = stateOf((_: Node) => new Map<number, boolean>());

defineClass("Player", {
	derived: { User: { get: userOf } },
	methods: {
		IsFriendsWithAsync: (node, user: unknown) => {
			const other = userIdFrom(user, "IsFriendsWithAsync");
			return peopleOf(node.context.world).has(ask(node, "IsFriendsWithAsync"), "friend", other);
		},
		// The first answer holds until the player rejoins.
		IsInGroupAsync: (node, groupId: number) => {
			const answers = groupAnswersOf(node);
			if (!answers.has(expectType(groupId, "number", "IsInGroupAsync"))) {
				answers.set(groupId, peopleOf(node.context.world).has(ask(node, "IsInGroupAsync"), "group", groupId));
			}
			return answers.get(groupId);
		},
	},
});

defineClass("SocialService", {
	methods: {
		CanSendGameInviteAsync: ({ context }, player: Player) => {
			ask(nodeOf(player), "CanSendGameInviteAsync");
			return !peopleOf(context.world).cannotInvite.has(player.Name);
		},
		PromptGameInvite: ({ context }, player: Player) => {
			peopleOf(context.world).invitePrompts.push(player.Name);
		},
	},
});
