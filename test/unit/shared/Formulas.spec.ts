import { LEVEL_CAP, Levels } from "shared/Config/Levels";
import {
	addXp,
	basePay,
	cashBoost,
	displayIncomePerMin,
	instantFinishGems,
	jarCap,
	loginCash,
	orderXp,
	payout,
	questCash,
	round,
	socialBonus,
	staffShare,
	stars,
	sum,
	targetSec,
	tickJar,
} from "shared/Formulas";
import { blankCase } from "shared/Rules/craft";
import type { CaseRecipe } from "shared/Types";
import { assertSame } from "test/support/same";
import { BASE_STEPS, sampleOrder } from "test/support/samples";

const SIX = ["shape", "paint", "smooth", "pattern", "sticker", "clean"] as const;
const SEVEN = ["shape", "paint", "smooth", "glossy", "pattern", "sticker", "clean"] as const;
const BEST = { matched: true, fast: true };

export = () => {
	describe("pay", () => {
		it("gives 45 cash and 26 XP for a Normal's four-step Aphone", () => {
			const order = sampleOrder();
			assertSame(payout(basePay(order), BEST), {
				base: 31,
				matchBonus: 8,
				speedBonus: 6,
				pay: 45,
				socialBonus: 0,
				cash: 45,
			});
			expect(orderXp(order)).to.equal(26);
		});

		it("gives 111, 96, 77 or 133 cash and 47 XP for a Fancy's six-step Samsam", () => {
			const order = sampleOrder({ customerType: "fancy", device: "samsam", steps: SIX });
			const base = basePay(order);
			assertSame(payout(base, BEST), {
				base: 77,
				matchBonus: 19,
				speedBonus: 15,
				pay: 111,
				socialBonus: 0,
				cash: 111,
			});
			expect(payout(base, { matched: true, fast: false }).cash).to.equal(96);
			expect(payout(base, { matched: false, fast: false }).cash).to.equal(77);
			expect(payout(base, { ...BEST, social: 0.2 }).cash).to.equal(133);
			expect(orderXp(order)).to.equal(47);
		});

		it("gives 235, then 306 with an offer of 1.3, and 54 XP for a Rich Kid's glossy Laptop", () => {
			const order = sampleOrder({ customerType: "richKid", device: "macbook", steps: SEVEN });
			assertSame(payout(basePay(order), BEST), {
				base: 162,
				matchBonus: 41,
				speedBonus: 32,
				pay: 235,
				socialBonus: 0,
				cash: 235,
			});
			expect(payout(basePay(order), { ...BEST, offer: 1.3 }).cash).to.equal(306);
			expect(orderXp(order)).to.equal(54);
		});

		it("rounds every product in hundredths half up, as exact arithmetic would", () => {
			for (const whole of $range(1, 400)) {
				for (const hundredths of $range(100, 200, 5)) {
					expect(round(whole * (hundredths / 100))).to.equal((whole * hundredths + 50).idiv(100));
				}
			}
		});

		it("counts three friends at most in the social bonus", () => {
			expect(socialBonus({ friends: 7, inGroup: true, hasSubscription: true, isVip: true })).to.be.near(0.6);
			expect(socialBonus({ friends: 1, inGroup: false, hasSubscription: false, isVip: false })).to.be.near(0.1);
		});

		it("adds boosts rather than multiplying them, and doubles XP with its pass", () => {
			assertSame([cashBoost(false, false), cashBoost(true, false), cashBoost(true, true)], [1, 2, 3]);
			expect(payout(31, { ...BEST, social: 0.1, boost: 3 }).cash).to.equal(149);
			expect(orderXp(sampleOrder(), true)).to.equal(52);
		});

		it("gives a star each for done, match and speed", () => {
			assertSame(
				[stars({ matched: false, fast: false }), stars({ matched: true, fast: false }), stars(BEST)],
				[1, 2, 3],
			);
		});

		it("gives staff 60% of the cash and 25% of the XP", () => {
			assertSame(staffShare(45, 26), { cash: 27, xp: 7 });
		});

		it("prices Instant Finish by main steps", () => {
			expect(instantFinishGems(SEVEN)).to.equal(6);
		});
	});

	it("allows 76.5 s at level 1, 89 s for a Samsam at level 4 and 133 s for a Tablet at level 7", () => {
		expect(targetSec("aphone", BASE_STEPS, 1)).to.be.near(76.5);
		expect(targetSec("samsam", SIX, 4)).to.be.near(89);
		expect(targetSec("tablet", SEVEN, 7)).to.be.near(133);
	});

	describe("levels", () => {
		const START = { level: 1, xp: 0, prestige: 0 };

		it("reach the cap at 5,250 XP, and then give a Prestige Star each 1,500", () => {
			assertSame(addXp(START, 5249), { level: 9, xp: 1349, prestige: 0 });
			assertSame(addXp(START, 5250), { level: LEVEL_CAP, xp: 0, prestige: 0 });
			assertSame(addXp(START, 5250 + 3010), { level: LEVEL_CAP, xp: 10, prestige: 2 });
		});

		it("pay 65 gems in all", () => {
			expect(sum(Levels, ({ gems }) => gems)).to.equal(65);
		});

		it("scale login and quest cash", () => {
			assertSame([loginCash(100, 1), loginCash(150, 10), questCash(15, 3)], [100, 353, 735]);
		});
	});

	describe("the tip jar", () => {
		it("holds 647, 1065, 1274, 1482 and 1691 from the four best cases of levels 1, 4, 6, 7 and 9", () => {
			const adorned = { pattern: "stripes", stickers: [{ id: "star", u: 0.5, v: 0.5, s: 1, r: 0 }] } as const;
			const best: CaseRecipe[] = [
				blankCase("aphone"),
				{ ...blankCase("samsam"), ...adorned },
				{ ...blankCase("samsam"), ...adorned, finish: "glossy" },
				{ ...blankCase("tablet"), ...adorned, finish: "glossy" },
				{ ...blankCase("macbook"), ...adorned, finish: "glossy" },
			];
			const full = best.map((recipe) => round(jarCap(displayIncomePerMin(table.create(4, recipe)), false)));
			assertSame(full, [647, 1065, 1274, 1482, 1691]);
			expect(jarCap(1, true)).to.equal(480);
		});

		it("never shrinks or runs its clock back, and never gains past its cap", () => {
			const random = new Random(1);
			let jar = { amount: 0, lastTick: 1e9 };
			for (const _ of $range(1, 2000)) {
				const perMin = random.NextInteger(0, 3);
				const now = jar.lastTick + random.NextInteger(-3600, 3600);
				const ticked = tickJar(jar, perMin, perMin * 180, now);
				expect(ticked.amount >= jar.amount && ticked.lastTick >= jar.lastTick).to.equal(true);
				expect(ticked.amount <= math.max(jar.amount, perMin * 180)).to.equal(true);
				jar = random.NextNumber() < 0.1 ? { ...ticked, amount: 0 } : ticked;
			}
		});
	});
};
