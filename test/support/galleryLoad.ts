import { Gallery, GalleryCloud } from "shared/Config/Gallery";
import { plotCount } from "shared/Config/Layout";
import { cloudOf, memoryOf, type Server, type World } from "test/engine";
import { type Entrant, newVoter } from "./Entrant";
import { FIRST_STRANGER, seedEntry, storedEntry, thisWeek } from "./galleryCloud";

/** Roblox's default budgets for a full server, a minute, and the requests that spend each. */
export const FULL_SERVER_BUDGETS = [
	{ name: "read", limit: 380, service: "DataStore", methods: ["GetAsync", "UpdateAsync"] },
	{ name: "write", limit: 380, service: "DataStore", methods: ["SetAsync", "UpdateAsync"] },
	{ name: "ordered write", limit: 70, service: "OrderedDataStore", methods: ["UpdateAsync"] },
	{
		name: "ordered list",
		limit: 21,
		service: "OrderedDataStore",
		methods: ["GetSortedAsync", "AdvanceToNextPageAsync"],
	},
] as const;

export function fillServer(server: Server): Entrant[] {
	return table.create(plotCount, 0).map((_, index) => newVoter(server, `Voter${index + 1}`));
}

/** Everyone likes at the remote's full rate, dealing again as they run out, until the day's likes are spent. */
export function likeAllDay(voters: readonly Entrant[]): void {
	const { world } = voters[0];
	const deadline = world.now + 5 * GalleryCloud.poolSec;
	while (voters.some((voter) => voter.own().likesLeft > 0)) {
		assert(world.now < deadline, "The voters ran out of cases to like");
		const hands = voters.map((voter) => voter.deal()!.filter(({ isLiked }) => !isLiked));
		for (const index of $range(0, Gallery.dealSize - 1)) {
			voters.forEach(
				(voter, seat) => hands[seat][index] && voter.client.fire("Like", "entry", hands[seat][index].id),
			);
			world.wait(0.5);
		}
		world.wait(1);
	}
}

/** Has this server offer a stranger's entry, with the code that it runs for a player who submits or joins. */
export function offerStranger(server: Server, index: number): void {
	const { world } = server;
	const userId = FIRST_STRANGER + index;
	if (!storedEntry(world, userId)) seedEntry(world, userId);
	const { revision, recipe } = storedEntry(world, userId)!;
	const pool = server.require<typeof import("server/Services/GalleryService/pool")>(
		"ServerScriptService.Services.GalleryService.pool",
	);
	// These players stand for many servers, but bring none of their share of the game's request units.
	while (memoryOf(world).units.available() < 300) world.wait(5);
	server.run(() => pool.offer({ week: thisWeek(world), userId, revision }, recipe!));
	cloudOf(world).requests.clear();
}

export function quotaShare(world: World): number {
	return memoryOf(world).usedBytes() / memoryOf(world).quota();
}
