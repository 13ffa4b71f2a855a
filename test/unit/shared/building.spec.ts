import { DecorSlots, type DecorVariantId, DecorVariants } from "shared/Config/Decor";
import { route, Spots } from "shared/Config/Layout";
import { decorRefusal, nextToBuild, placingRefusal, tycoonRefusal } from "shared/Rules/building";
import { chosenVariant, shopPlan } from "shared/ShopPlan";
import { saveAt, tycoonUpTo } from "test/support/samples";

const RICH = { cash: 10_000, gems: 1000 };

export = () => {
	describe("building", () => {
		it("needs the level, then the cash, and happens once", () => {
			expect(tycoonRefusal({ ...saveAt(1), ...RICH }, "patternShelf")).to.equal("levelTooLow");
			expect(tycoonRefusal({ ...saveAt(2), cash: 119 }, "patternShelf")).to.equal("notEnoughCash");
			expect(tycoonRefusal({ ...saveAt(2), cash: 120 }, "patternShelf")).to.equal(undefined);
			expect(tycoonRefusal({ ...saveAt(2, ["patternShelf"]), ...RICH }, "patternShelf")).to.equal("alreadyOwned");
		});

		it("hires staff in order", () => {
			expect(tycoonRefusal({ ...saveAt(10), ...RICH }, "emp2")).to.equal("needsEarlierItem");
			expect(tycoonRefusal({ ...saveAt(10, ["emp1"]), ...RICH }, "emp2")).to.equal(undefined);
		});

		it("shows what is on offer and one item to look forward to", () => {
			expect(nextToBuild(saveAt(1)).join()).to.equal("patternShelf");
			expect(nextToBuild(saveAt(3)).join()).to.equal("patternShelf, emp1, stickerStock");
			expect(nextToBuild(saveAt(10, tycoonUpTo(10))).size()).to.equal(0);
		});
	});

	describe("decor", () => {
		it("has one price for each variant, and none for a default", () => {
			for (const { id, slot, cash, gems, vip } of DecorVariants.all) {
				const prices = (cash === undefined ? 0 : 1) + (gems === undefined ? 0 : 1) + (vip === true ? 1 : 0);
				expect(`${id} ${prices}`).to.equal(`${id} ${DecorSlots.byId[slot].default === id ? 0 : 1}`);
				expect(id.split(".")[0]).to.equal(slot);
			}
		});

		it("says why a variant cannot be bought", () => {
			expect(decorRefusal({ ...saveAt(1), ...RICH }, "stool.cute")).to.equal("levelTooLow");
			expect(decorRefusal({ ...saveAt(10), ...RICH }, "statue.basic")).to.equal("needsExpansion");
			expect(decorRefusal({ ...saveAt(2), cash: 109, gems: 999 }, "stool.cute")).to.equal("notEnoughCash");
			expect(decorRefusal({ ...saveAt(2), cash: 999, gems: 39 }, "stool.premium")).to.equal("notEnoughGems");
			expect(decorRefusal({ ...saveAt(10), ...RICH }, "lounge.velvet")).to.equal("needsPass");
			expect(decorRefusal({ ...saveAt(1), ...RICH }, "floor.pinkChecker")).to.equal("alreadyOwned");
			expect(decorRefusal({ ...saveAt(2), cash: 110 }, "stool.cute")).to.equal(undefined);
		});

		it("goes only in its own slot, and only when owned", () => {
			const owner = { ...saveAt(5), ownedDecorVariants: { "stool.cute": true } };
			expect(placingRefusal(owner, "stool", "stool.cute")).to.equal(undefined);
			expect(placingRefusal(owner, "sofa", "stool.cute")).to.equal("badChoice");
			expect(placingRefusal(owner, "stool", "stool.basic")).to.equal("notOwned");
			expect(placingRefusal(owner, "lounge", "lounge.velvet")).to.equal("needsPass");
			expect(placingRefusal({ ...owner, passes: { vip: true } }, "lounge", "lounge.velvet")).to.equal(undefined);
		});

		it("falls back to the default when a save names a variant that is gone", () => {
			expect(chosenVariant({ decor: { floor: "floor.lava" as DecorVariantId } }, "floor")).to.equal(
				"floor.pinkChecker",
			);
		});
	});

	describe("the shop's plan", () => {
		it("moves nothing that stands on the floor when the shop expands", () => {
			const decor = { sofa: "sofa.cute", trashBin: "trashBin.basic" } as const;
			const after = shopPlan({ ...saveAt(10, tycoonUpTo(10)), decor });
			for (const { template, at } of shopPlan({ ...saveAt(7, tycoonUpTo(7)), decor })) {
				expect(after.find((fixture) => fixture.template.gsub("%.expanded$", "")[0] === template)?.at).to.equal(
					at,
				);
			}
		});
	});

	describe("a route", () => {
		it("runs from one stop to the other, through the door when one is the street", () => {
			const corners = route({ area: "street", spot: 0 }, { area: "seat", spot: 4 });
			expect(corners[0]).to.equal(Spots.street.Position);
			expect(corners[corners.size() - 1]).to.equal(Spots.seats[4].Position);
			const inside = corners.findIndex(({ Z }) => Z > 0);
			expect(corners[inside - 1].X).to.equal(corners[inside].X);
			expect(corners[inside].X).to.be.near(0, 1.5);
		});

		it("keeps those who leave a body's width from those who arrive, all the way from the door", () => {
			const street = { area: "street", spot: 0 } as const;
			const isOutside = ({ Z }: Vector3) => Z < 0;
			const coming = route(street, { area: "cashier", spot: 0 }).filter(isOutside);
			const going = route({ area: "bench", spot: 0 }, street).filter(isOutside);
			expect(math.min(...coming.map(({ X }) => X)) - math.max(...going.map(({ X }) => X)) >= 2).to.equal(true);
		});

		it("starts the thief where the case is picked up", () => {
			expect(route({ area: "bench", spot: 0 }, { area: "street", spot: 0 })[0]).to.equal(
				Spots.benchPickup.Position,
			);
		});
	});
};
