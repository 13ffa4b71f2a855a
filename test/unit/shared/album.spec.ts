import { Album } from "shared/Config/Economy";
import { newPlayerData } from "shared/PlayerData";
import { caseInSlot, type Collection, jarRate, withDisplayed, withNewCase } from "shared/Rules/album";
import { blankCase } from "shared/Rules/craft";
import { assertSame } from "test/support/same";

function withCases(collection: Collection, count: number): Collection {
	for (const _ of $range(1, count)) collection = { ...collection, ...withNewCase(collection, blankCase("aphone")) };
	return collection;
}

export = () => {
	it("lets go of the oldest case that is not on the rack, in the hand or starred", () => {
		const full = withCases(newPlayerData(), Album.size);
		const album = full.album.map((entry) => ({ ...entry, starred: entry.id === 3 }));
		const after = withCases({ ...full, album, display: withDisplayed(full.display, 0, 1), equipped: 2 }, 1);
		expect(after.album.size()).to.equal(Album.size);
		assertSame(
			[0, 1, 2, 3, 29].map((index) => after.album[index].id),
			[1, 2, 3, 5, 31],
		);
	});

	it("lets go of a prize winner only when no other old case can go", () => {
		const full = withCases(newPlayerData(), Album.size);
		const oldestAfter = (framedCases: number[]) => withCases({ ...full, framedCases }, 1).album[0].id;
		expect(oldestAfter([1])).to.equal(1);
		expect(oldestAfter(full.album.map(({ id }) => id))).to.equal(2);
	});

	it("shows a case in one slot at most", () => {
		assertSame(withDisplayed([7, 0, 8], 1, 7), [0, 7, 8]);
		assertSame(withDisplayed([7, 0, 8], 2, 0), [7, 0, 0]);
	});

	it("earns nothing from a slot whose pass the player lacks", () => {
		const one = withCases(newPlayerData(), 1);
		const collection = { ...one, display: withDisplayed(one.display, 8, 1) };
		expect(caseInSlot(collection, 8)).never.to.be.ok();
		expect(jarRate({ ...collection, passes: { biggerRack: true } }).perMin).to.equal(0);
		expect(jarRate({ ...collection, passes: { vip: true } }).perMin).to.be.near(31 * 1.45 * 0.02);
	});
};
