import { type Migration, migrate, MIGRATIONS } from "server/Services/DataService/migrations";
import { isWellFormed, unplayableKeys } from "server/Services/DataService/schema";
import { type Upgradable, upgrade } from "server/Services/DataService/upgrade";
import { Album } from "shared/Config/Economy";
import { LEVEL_CAP } from "shared/Config/Levels";
import { newPlayerData, SCHEMA } from "shared/PlayerData";
import type { PlayerData } from "shared/Types";
import { assertSame } from "test/support/same";
import { BASE_STEPS, randomRecipe, sampleEmployee, sampleOrder, saveAt, tycoonUpTo } from "test/support/samples";

function fullSave(random: Random): PlayerData {
	const album = table
		.create(Album.size, 0)
		.map((_, id) => ({ id: id + 1, recipe: randomRecipe(random), starred: false }));
	const job = { steps: BASE_STEPS, doneSteps: 2, targetSec: 51, activeSec: 9.5, stepStartSec: 8 };
	return {
		...saveAt(LEVEL_CAP, tycoonUpTo(LEVEL_CAP)),
		album,
		employees: [sampleEmployee({ skills: { pattern: true }, speed: 5 })],
		decor: { stool: "stool.cute" },
		bench: { ...job, order: sampleOrder({ request: { baseColor: "navy" } }), recipe: randomRecipe(random) },
	};
}

function loaded(save: object): Upgradable {
	const profile: Upgradable = {
		Data: { ...save },
		LastSavedData: save,
		Reconcile() {
			profile.Data = { ...newPlayerData(), ...profile.Data };
		},
	};
	return profile;
}

const renameCoins: Migration = (save) => ({ schema: save.schema, cash: save.coins });
const doubleCash: Migration = (save) => ({ ...save, cash: (save.cash as number) * 2 });

export = () => {
	describe("the schema", () => {
		it("accepts a new save, and full ones", () => {
			assertSame(unplayableKeys(newPlayerData()), []);
			for (const seed of $range(1, 10)) assertSame(unplayableKeys(fullSave(new Random(seed))), []);
		});

		it("names any key that holds the wrong kind of value", () => {
			const save = fullSave(new Random(1));
			for (const [key] of pairs(save)) {
				for (const wrong of ["text", 0 / 0, math.huge, -1, [[[]]]]) {
					assertSame(unplayableKeys({ ...save, [key]: wrong }), [key]);
				}
			}
		});

		it("looks inside a case, down to a sticker's position", () => {
			const recipe = { ...randomRecipe(new Random(1)), stickers: [{ id: "heart", u: 0 / 0, v: 0, s: 1, r: 0 }] };
			const save = { ...newPlayerData(), album: [{ id: 1, recipe, starred: false }] };
			assertSame(unplayableKeys(save), ["album"]);
			expect(isWellFormed(save)).to.equal(false);
		});

		it("accepts owning something that Config no longer lists", () => {
			assertSame(unplayableKeys({ ...newPlayerData(), ownedDecorVariants: { "stool.retired": true } }), []);
		});
	});

	describe("migrations", () => {
		it("lead from the first schema to the current one", () => {
			expect(MIGRATIONS.size() + 1).to.equal(SCHEMA);
		});

		it("run in order, from the save's own schema", () => {
			const migrations = [renameCoins, doubleCash];
			assertSame(migrate({ schema: 1, coins: 5 }, 1, migrations), { schema: 3, cash: 10 });
			assertSame(migrate({ schema: 2, cash: 5 }, 2, migrations), { schema: 3, cash: 10 });
			assertSame(migrate({ schema: 3, cash: 5 }, 3, migrations), { schema: 3, cash: 5 });
		});

		it("see the save before the template fills it in", () => {
			const profile = loaded({ schema: 1, coins: 5 });
			expect(upgrade(profile, [(save) => ({ ...save, cash: save.cash ?? save.coins })])).never.to.be.ok();
			expect((profile.Data as PlayerData).cash).to.equal(5);
		});

		it("leave a save as it was when one throws, or gives something unplayable", () => {
			for (const broken of [doubleCash, () => ({ cash: -1 })]) {
				const profile = loaded({ schema: 1, coins: 5 });
				expect(upgrade(profile, [broken])?.reason).to.equal("damagedSave");
				assertSame(profile.Data, { schema: 1, coins: 5 });
			}
		});
	});
};
