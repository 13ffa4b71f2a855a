import { dealQuests } from "server/Services/QuestService/questRules";
import { LEVEL_CAP } from "shared/Config/Levels";
import { type QuestId, Quests } from "shared/Config/Quests";
import { newPlayerData } from "shared/PlayerData";
import { blankCase } from "shared/Rules/craft";
import type { PlayerData } from "shared/Types";
import { assertSame } from "test/support/same";
import { sampleEmployee, saveAt, tycoonUpTo } from "test/support/samples";

function everDealt(data: PlayerData, hasNeighbours: boolean): QuestId[] {
	const random = new Random(1);
	const seen = new Set<QuestId>();
	for (const _ of $range(1, 200)) {
		const ids = dealQuests(data, hasNeighbours, random).map(({ id }) => id);
		assertSame(new Set(ids).size(), 3);
		for (const id of ids) seen.add(id);
	}
	return Quests.ids.filter((id) => seen.has(id));
}

export = () => {
	it("deals a new player alone only what the bench allows", () => {
		assertSame(everDealt(newPlayerData(), false), ["craftCases", "threeStars", "beatTheClock", "matchWishes"]);
	});

	it("deals no quest for a shelf that is not built", () => {
		const dealt = everDealt(saveAt(LEVEL_CAP), true);
		for (const id of ["useGlitter", "rollPatterns", "placeStickers", "makeGlossy", "staffOrders"] as const)
			expect(dealt.includes(id)).to.equal(false);
	});

	it("deals a veteran the whole pool", () => {
		const album = [{ id: 1, recipe: blankCase("aphone"), starred: false }];
		assertSame(
			everDealt({ ...saveAt(LEVEL_CAP, tycoonUpTo(LEVEL_CAP)), album, employees: [sampleEmployee()] }, true),
			[...Quests.ids],
		);
	});
};
