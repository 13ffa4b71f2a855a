import { HttpService, RunService } from "@rbxts/services";

export = () => {
	it("repeats a Random from its seed, within its bounds", () => {
		const [first, second] = [new Random(5), new Random(5)];
		const seen = new Set<number>();
		for (const _ of $range(1, 200)) {
			const roll = first.NextInteger(1, 6);
			expect(second.NextInteger(1, 6)).to.equal(roll);
			seen.add(roll);
		}
		expect([...seen].sort().join("")).to.equal("123456");
	});

	it("reads a DateTime in UTC, on the clock of os.time", () => {
		expect(DateTime.fromUniversalTime(2020, 1, 2, 3, 4, 5).ToIsoDate()).to.equal("2020-01-02T03:04:05Z");
		expect(DateTime.fromUnixTimestamp(86400).ToUniversalTime().Day).to.equal(2);
		expect(DateTime.now().UnixTimestamp).to.be.near(os.time(), 1);
	});

	it("writes an empty table as a JSON array, and reads back what it wrote", () => {
		expect(HttpService.JSONEncode({ list: {} })).to.equal('{"list":[]}');
		const [text, fraction] = HttpService.JSONDecode(HttpService.JSONEncode(['a"\n💖', 0.1])) as [string, number];
		expect(text).to.equal('a"\n💖');
		expect(fraction).to.equal(0.1);
		expect(() => HttpService.JSONDecode("{")).to.throw();
	});

	it("takes up to 20 keypoints, in order from 0 to 1", () => {
		const through = (times: number[]) => () =>
			new NumberSequence(times.map((time) => new NumberSequenceKeypoint(time, 0)));
		const evenly = (count: number) => table.create(count, 0).map((_, index) => index / (count - 1));
		expect(through(evenly(20))).never.to.throw();
		expect(through(evenly(21))).to.throw();
		expect(through([0, 0.5])).to.throw();
		expect(through([0, 0.6, 0.4, 1])).to.throw();
	});

	it("makes a new GUID each time", () => {
		expect(HttpService.GenerateGUID(false).size()).to.equal(36);
		expect(HttpService.GenerateGUID()).never.to.equal(HttpService.GenerateGUID());
	});

	it("counts an emoji with its variation selector as one grapheme", () => {
		let count = 0;
		for (const [_] of utf8.graphemes("a❤️b")) count += 1;
		expect(count).to.equal(3);
	});

	it("lets each side use only its own end of a remote", () => {
		const remote = new Instance("RemoteEvent");
		if (RunService.IsServer()) expect(() => remote.FireServer()).to.throw();
		else expect(() => remote.FireAllClients()).to.throw();
	});
};
