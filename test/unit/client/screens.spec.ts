import { scaleFor } from "client/State/device";
import { decimal, whole } from "client/UI/format";
import { phoneShapeFor } from "client/UI/Phone/shape";
import { rewardLines } from "client/UI/Reward";
import { unlocksAt } from "client/UI/unlocks";
import { LEVEL_CAP } from "shared/Config/Levels";
import { payout, sum } from "shared/Formulas";
import { blankCase } from "shared/Rules/craft";
import type { Reward } from "shared/Types";

const MOST_CARDS = 7;

export = (): void => {
	it("scales every screen up, and leaves it the smallest phone's room or more", () => {
		const random = new Random(1);
		for (const _ of $range(1, 200)) {
			const area = new Vector2(random.NextInteger(640, 3840), random.NextInteger(281, 2160));
			const scale = scaleFor(area, random.NextNumber() < 0.5);
			const canvas = area.div(scale);
			expect(scale >= 1 && canvas.X >= 639.99 && canvas.Y >= 280.99).to.equal(true);
			const { size } = phoneShapeFor(canvas);
			expect(size.X < canvas.X && size.Y < canvas.Y).to.equal(true);
		}
	});

	it("turns the phone sideways on a small screen only", () => {
		expect(phoneShapeFor(new Vector2(640, 302)).isSideways).to.equal(true);
		expect(phoneShapeFor(new Vector2(1050, 560)).isSideways).to.equal(false);
	});

	it("has something to show for each new level, and no more than its cards hold", () => {
		for (const level of $range(2, LEVEL_CAP)) {
			const count = unlocksAt(level).size();
			expect(count > 0 && count <= MOST_CARDS).to.equal(true);
		}
	});

	it("lists a reward in lines that add up to what was paid", () => {
		const random = new Random(2);
		for (const _ of $range(1, 200)) {
			const flip = (): boolean => random.NextNumber() < 0.5;
			const offer = flip() ? random.NextNumber(1, 2) : undefined;
			const terms = {
				matched: flip(),
				fast: flip(),
				offer,
				social: random.NextInteger(0, 6) / 10,
				boost: random.NextInteger(1, 3),
			};
			const paid = payout(random.NextInteger(10, 200), terms);
			const reward: Reward = {
				...paid,
				offer,
				customerType: "normal",
				look: 0,
				recipe: blankCase("aphone"),
				stars: 1,
				xp: 0,
				activeSec: 0,
				targetSec: 0,
			};
			expect(sum(rewardLines(reward), ({ cash }) => cash)).to.equal(paid.cash);
		}
	});

	it("marks thousands and trims decimals", () => {
		// Either language may be in use.
		const marked = (text: string): string => text.gsub("%p", "_")[0];
		expect([0, 999.4, 999.5, 1005, 1234567].map((value) => marked(whole(value))).join(" ")).to.equal(
			"0 999 1_000 1_005 1_234_567",
		);
		expect([1, 1.3, 1.3 * 1.25].map((value) => marked(decimal(value))).join(" ")).to.equal("1 1_3 1_63");
	});
};
