import { autoCraft } from "server/Services/OrderService/autoCraft";
import { nextOrder, rollOrder } from "server/Services/OrderService/generator";
import { type CustomerId, OLD_CLUB_COLORS } from "shared/Config/Customers";
import { LEVEL_CAP } from "shared/Config/Levels";
import { Shapes } from "shared/Config/Shapes";
import { newPlayerData } from "shared/PlayerData";
import { meetsRequest, wishesOf } from "shared/Rules/orders";
import type { OrderSpec, PlayerData } from "shared/Types";
import { assertSame } from "test/support/same";
import { sampleOrder, saveAt, tycoonUpTo } from "test/support/samples";
import { checkCensus, shelfSets } from "./orderCensus";

const NOBODY = { recent: [], looksInShop: [] };

function rolled(owner: PlayerData, customer: CustomerId, count = 500): OrderSpec[] {
	const random = new Random(3);
	return table.create(count, 0).map(() => rollOrder(owner, customer, [], random));
}

export = () => {
	const veteran = () => saveAt(LEVEL_CAP, tycoonUpTo(LEVEL_CAP));

	it("matches the weights at each level under every set of shelves, with requests that can be met", () => {
		for (const level of $range(1, LEVEL_CAP))
			for (const shelves of shelfSets(level)) checkCensus(level, shelves, 400);
	});

	it("sends Mia first, for a Bubblegum Pink Aphone", () => {
		assertSame(nextOrder(newPlayerData(), NOBODY, new Random(1)), {
			order: sampleOrder({ request: { baseColor: "bubblegumPink" } }),
			introduces: "normal",
		});
	});

	it("sends a new type of customer first after its level", () => {
		for (const [level, customer] of [
			[3, "fancy"],
			[5, "thief"],
			[7, "oldClub"],
			[9, "richKid"],
		] as const) {
			const { order } = nextOrder({ ...saveAt(level - 1), level }, NOBODY, new Random(level));
			expect(order.customerType).to.equal(customer);
			if (level === 3) assertSame(order.request, { shape: "bunnyEars", baseColor: "lavender" });
		}
	});

	it("asks for Glitter Sprinkle first after the Pattern Shelf", () => {
		for (const seed of $range(1, 50)) {
			const { order } = nextOrder({ ...saveAt(2), tycoon: { patternShelf: true } }, NOBODY, new Random(seed));
			expect(order.request.pattern).to.equal("glitterSprinkle");
			expect(order.steps.includes("pattern")).to.equal(true);
		}
	});

	it("sends a Fancy in every five customers, and never two thieves running", () => {
		const random = new Random(4);
		const owner = veteran();
		const recent: CustomerId[] = [];
		for (const _ of $range(1, 3000))
			recent.push(nextOrder(owner, { recent, looksInShop: [] }, random).order.customerType);
		let sinceFancy = 0;
		recent.forEach((customer, index) => {
			sinceFancy = customer === "fancy" ? 0 : sinceFancy + 1;
			expect(sinceFancy < 5).to.equal(true);
			expect(customer === "thief" && recent[index + 1] === "thief").to.equal(false);
		});
	});

	it("has one Normal in ten ask for nothing", () => {
		expect(
			rolled(veteran(), "normal", 5000)
				.filter(({ request }) => wishesOf(request).isEmpty())
				.size(),
		).to.be.near(500, 90);
	});

	it("has a Fancy ask for ears wherever the device has them", () => {
		for (const { device, request } of rolled(veteran(), "fancy")) {
			expect(Shapes.byId[request.shape!].hasEars === true).to.equal(device !== "tablet" && device !== "macbook");
		}
	});

	it("has the Old Club ask for a pair in one of its own colours", () => {
		for (const { request, pairIndex } of rolled(saveAt(7), "oldClub")) {
			expect(OLD_CLUB_COLORS.includes(request.baseColor!)).to.equal(true);
			expect(pairIndex).to.equal(1);
		}
	});

	it("has a Rich Kid ask for three or four things, or for all that the order's steps allow", () => {
		for (const { request, steps } of rolled(veteran(), "richKid")) {
			const wishes = wishesOf(request)
				.filter((kind) => kind !== "patternColor")
				.size();
			expect(wishes >= math.min(3, steps.size() - 3) && wishes <= 4).to.equal(true);
		}
	});

	it("gives no two customers in a shop the same look while others are free", () => {
		const looksInShop = [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11];
		expect(rollOrder(saveAt(1), "normal", looksInShop, new Random(5)).look).to.equal(7);
	});

	it("has staff who miss the match make a case that visibly misses it", () => {
		const random = new Random(6);
		for (const customer of ["fancy", "thief", "oldClub", "richKid"] as const) {
			for (const order of rolled(veteran(), customer, 200)) {
				expect(meetsRequest(autoCraft(order, veteran(), false, random), order.request)).to.equal(false);
			}
		}
	});
};
