import { HttpService } from "@rbxts/services";
import { Gallery, GalleryCloud, GalleryPace } from "shared/Config/Gallery";
import { Saves } from "shared/Config/Saves";
import { scoreOf } from "shared/GalleryRecords";
import { packRecipe } from "shared/Rules/packedRecipe";
import { randomRecipe } from "test/support/samples";

// The arithmetic of docs/gallery.md, so that a change to Config which breaks it fails here.

const { copies, poolShards, evictions, entrySec, totalsSec, squareSec, freezeSpreadSec } = GalleryCloud;
const [PLAYERS_A_SERVER, VISIT_MINUTES, DEALS_A_VISIT] = [4, 20, 2];
const [RANKS_KB, BOARDS_KB, POOL_ITEM_BYTES] = [8, 2, 150];
const KEY_READ_KB = 25 * 1024;
/** Roblox's example of what one partition takes in a minute. */
const PARTITION_UNITS = 50_000;
const BIG_USER_ID = 9_999_999_999;

/** Each is a use a minute and its limit. Every visit enters a case and gives a whole day's likes. */
function loadAt(users: number): Record<string, readonly [number, number]> {
	const [servers, visits] = [users / PLAYERS_A_SERVER, users / VISIT_MINUTES];
	const [likes, deals] = [visits * Gallery.likesPerDay, visits * DEALS_A_VISIT];
	const [checks, squares] = [visits + (users * 60) / entrySec, (servers * 60) / squareSec];
	const scoreWrites = likes + visits + 2 * (visits + (users * 60) / totalsSec);
	const writes = (users * 60) / Saves.autosaveSec + likes + 4 * visits + squares;

	const poolItems = ((64 + 1.2 * users) * 1024) / POOL_ITEM_BYTES;
	const isSparse = poolItems / poolShards < 2 * Gallery.dealSize;
	const sample = isSparse ? poolShards + 5 * Gallery.dealSize : Gallery.dealSize + 1;
	const units = deals * sample + 2 * visits * (1 + (sample + evictions + 1) / evictions);
	// Servers come to a new week's ranks ever faster, so the last minute of the spread is the busiest.
	const share = (seconds: number) => (math.max(0, seconds) / freezeSpreadSec) ** 2;
	const peak = servers * (1 - share(freezeSpreadSec - 60) + share(freezeSpreadSec - squareSec));
	return {
		standardReads: [writes + checks + 2 * squares + 3 * visits, 300 + 40 * users],
		standardWrites: [writes, 300 + 20 * users],
		orderedReads: [scoreWrites + checks + visits + deals * Gallery.dealSize, 300 + 40 * users],
		orderedWrites: [scoreWrites, 300 + 20 * users],
		orderedLists: [3 * squares, 300 + 2 * users],
		memoryUnits: [units, 1000 + 120 * users],
		shardUnits: [units / poolShards, PARTITION_UNITS],
		shardItems: [poolItems / poolShards, 1_000_000],
		ranksCopyKb: [(peak * RANKS_KB) / copies, KEY_READ_KB],
		boardsCopyKb: [(peak * BOARDS_KB) / copies, KEY_READ_KB],
	};
}

export = () => {
	for (const users of [100, 10_000, 1_000_000]) {
		it(`stays inside every game-wide and per-key limit with ${users} players`, () => {
			for (const [name, [use, limit]] of pairs(loadAt(users))) assert(use < limit, `${name}: ${use} of ${limit}`);
		});
	}

	it("paces a full server under half of each of its budgets", () => {
		const budgets = { read: 380, write: 380, scoreRead: 380, scoreWrite: 70, scoreList: 21 };
		for (const [kind, { base, perPlayer, burst }] of pairs(GalleryPace)) {
			expect(base + 8 * perPlayer + burst < budgets[kind] / 2).to.equal(true);
		}
	});

	it("stores values no bigger than the arithmetic takes them to be", () => {
		const random = new Random(8);
		const recipes = table.create(200, 0).map(() => packRecipe(randomRecipe(random)));
		const bytes = (value: object) => HttpService.JSONEncode(value).size();
		const pool = recipes.reduce((sum, recipe) => sum + bytes([1, 604_800, recipe, BIG_USER_ID]) + 8, 0);
		expect(pool / recipes.size() <= POOL_ITEM_BYTES).to.equal(true);
		const ranks = table.create(Gallery.frozenRanks, 0).map((_, index) => ({
			rank: index + 1,
			userId: BIG_USER_ID,
			score: scoreOf(99_999, 1),
			recipe: index < Gallery.hallOfFameFrames ? recipes[index] : undefined,
		}));
		expect(bytes(ranks) <= RANKS_KB * 1024).to.equal(true);
		const rows = table.create(3 * Gallery.boardRows, 0).map(() => ({ userId: BIG_USER_ID, score: 9_999_999 }));
		expect(bytes(rows) <= BOARDS_KB * 1024).to.equal(true);
	});
};
