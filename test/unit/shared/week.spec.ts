import { THEMES } from "shared/Config/Gallery";
import { canReplaceAt, DAY_SEC, themeOf, weekAt, weekLabel, weekStart } from "shared/Rules/week";

const midnight = (year: number, month: number, day: number) =>
	DateTime.fromUniversalTime(year, month, day).UnixTimestamp;

export = () => {
	it("labels the weeks round a new year as ISO 8601 does", () => {
		const labelOn = (year: number, month: number, day: number) => weekLabel(weekAt(midnight(year, month, day)));
		expect(labelOn(2027, 1, 3)).to.equal(202653);
		expect(labelOn(2027, 1, 4)).to.equal(202701);
		expect(labelOn(2024, 12, 29)).to.equal(202452);
		expect(labelOn(2024, 12, 30)).to.equal(202501);
		expect(labelOn(2021, 1, 1)).to.equal(202053);
	});

	it("starts every week of forty years on a Monday at midnight, under the next label", () => {
		const first = weekAt(midnight(2020, 1, 1));
		for (const week of $range(first, first + 40 * 52)) {
			const start = weekStart(week);
			const { wday, hour, min, sec } = os.date("!*t", start);
			expect(`${wday} ${hour} ${min} ${sec}`).to.equal("2 0 0 0");
			expect(weekAt(start)).to.equal(week);
			expect(weekAt(start - 1)).to.equal(week - 1);
			const [before, label] = [weekLabel(week - 1), weekLabel(week)];
			const isNewYear = before % 100 >= 52 && label === (before.idiv(100) + 1) * 100 + 1;
			expect(label === before + 1 || isNewYear).to.equal(true);
		}
	});

	it("lets an entry be replaced until the last second of Friday", () => {
		const saturday = midnight(2027, 1, 2);
		expect(canReplaceAt(saturday - 1)).to.equal(true);
		expect(canReplaceAt(saturday)).to.equal(false);
		expect(canReplaceAt(saturday + 2 * DAY_SEC - 1)).to.equal(false);
		expect(canReplaceAt(saturday + 2 * DAY_SEC)).to.equal(true);
	});

	it("uses every theme before it repeats one", () => {
		expect(new Set(THEMES.map((_, index) => themeOf(2970 + index))).size()).to.equal(12);
	});
};
