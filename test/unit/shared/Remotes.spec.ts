import { RateLimit, type RequestName, Requests } from "shared/Remotes";

const passes = (name: RequestName, ...args: unknown[]) =>
	Requests[name].checks.every((check, index) => check(args[index]));
const sticker = (fields: object) => ({ id: "star", u: 0.5, v: 0.5, s: 1, r: 0, ...fields });

export = () => {
	it("allow the designed number of calls a second", () => {
		const rates: [number, RequestName[]][] = [
			[5, ["StepDone", "StopThief"]],
			[4, ["SetDecor", "BuyDecor", "SetDisplay", "EquipCase"]],
			[2, ["TakeOrder", "StartCraft", "PutDown", "Resume", "RichKidHaggle", "RichKidAccept"]],
			[2, ["BuildTycoon", "EmployeeUpgrade", "Like", "UseGems"]],
			[1, ["CollectTipJar"]],
			[0.5, ["RedeemCode"]],
			[0.1, ["GallerySubmit"]],
		];
		for (const [rate, names] of rates) for (const name of names) expect(Requests[name].perSecond).to.equal(rate);
	});

	it("take only whole, finite order ids", () => {
		expect(passes("TakeOrder", 7)).to.equal(true);
		for (const id of [0 / 0, math.huge, -1, 1.5, "7", {}]) expect(passes("TakeOrder", id)).to.equal(false);
		expect(passes("TakeOrder")).to.equal(false);
	});

	it("take no sticker with a value that is not finite, an extra key or an unknown id", () => {
		expect(passes("StepDone", 1, "sticker", { stickers: [sticker({})] })).to.equal(true);
		for (const fields of [
			{ u: 0 / 0 },
			{ s: math.huge },
			{ r: -math.huge },
			{ v: "0" },
			{ extra: 1 },
			{ id: "dragon" },
			{ id: string.char(255) },
		]) {
			expect(passes("StepDone", 1, "sticker", { stickers: [sticker(fields)] })).to.equal(false);
		}
		expect(passes("StepDone", 1, "sticker", { stickers: table.create(1000, sticker({})) })).to.equal(false);
	});

	it("take only short, valid text for a code", () => {
		expect(passes("RedeemCode", " release ")).to.equal(true);
		for (const code of ["x".rep(21), string.char(0xc3), 5]) expect(passes("RedeemCode", code)).to.equal(false);
	});

	describe("a rate limit", () => {
		it("lets a flood through at its rate, after one burst", () => {
			const limit = new RateLimit(2, 2);
			let allowed = 0;
			for (const tick of $range(0, 10_000)) if (limit.take(100 + tick / 1000) === 0) allowed += 1;
			expect(allowed).to.be.near(4 + 20, 1);
		});

		it("says how long to wait for the next turn", () => {
			const limit = new RateLimit(0.1);
			expect(limit.take(100)).to.equal(0);
			expect(limit.take(104)).to.be.near(6);
			expect(limit.take(110.01)).to.equal(0);
		});
	});
};
