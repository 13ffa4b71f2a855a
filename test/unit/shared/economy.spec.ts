import { Levels } from "shared/Config/Levels";
import { Tycoon } from "shared/Config/Tycoon";
import { round } from "shared/Formulas";
import { runReferenceEconomy } from "test/support/referenceEconomy";

// Cash, XP and seconds an order; the minute at which the level is reached; the cash in hand then.
const DESIGNED = [
	[42.315, 26, 62, 0, 0],
	[49.959, 29.5, 71.8, 2.1, 85],
	[58.661, 31.712, 71.8, 6.9, 104],
	[66.032, 34.938, 82.6, 15.2, 232],
	[66.216, 35.913, 78.724, 26.2, 330],
	[72.522, 35.913, 80.228, 40.7, 1117],
	[91.658, 38.415, 86.517, 60.7, 1103],
	[91.658, 38.415, 86.517, 83.8, 1642],
	[100.666, 39.39, 92.144, 109.8, 1676],
	[100.666, 39.39, 92.144, 142.0, 6906],
];

export = () => {
	it("gives the designed pacing table", () => {
		const { levels } = runReferenceEconomy();
		expect(levels.size()).to.equal(DESIGNED.size());
		levels.forEach((row, index) => {
			const [cash, xp, seconds, minute, cashThen] = DESIGNED[index];
			expect(row.cashPerOrder).to.be.near(cash, 0.001);
			expect(row.xpPerOrder).to.be.near(xp, 0.001);
			expect(row.secondsPerOrder).to.be.near(seconds, 0.001);
			expect(row.minuteReached).to.be.near(minute, 0.05);
			expect(round(row.cashThen)).to.equal(cashThen);
		});
	});

	it("agrees with the cash a minute that sizes quest rewards", () => {
		for (const { level, cashPerOrder, secondsPerOrder } of runReferenceEconomy().levels) {
			expect(round((cashPerOrder / secondsPerOrder) * 60)).to.equal(Levels[level - 1].cashPerMinute);
		}
	});

	it("buys every tycoon item, none before its level", () => {
		const { levels, purchases } = runReferenceEconomy();
		for (const item of Tycoon.all) {
			expect(
				purchases.find(({ id }) => id === item.id)!.minute >= levels[item.unlockLevel - 1].minuteReached,
			).to.equal(true);
		}
	});
};
