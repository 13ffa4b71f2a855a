import { drawTownCode, formatTownCode, parseTownCode } from "shared/Rules/townCode";

export = () => {
	it("reads back every code that it draws, as shown and as a child might type it", () => {
		const random = new Random(1);
		for (const _ of $range(1, 500)) {
			const code = drawTownCode(random);
			const shown = formatTownCode(code);
			for (const typed of [code, shown, ` ${shown.lower()}\n`, shown.gsub(" ", "-")[0]]) {
				expect(parseTownCode(typed)).to.equal(code);
			}
		}
	});

	it("reads a code with the no-break space that a phone's keyboard puts in", () => {
		expect(parseTownCode(`bcd${utf8.char(0xa0)}347`)).to.equal("BCD347");
	});

	it("finds no code in anything else", () => {
		for (const typed of ["", "BCD", "BCDFGHJ", "BANANA", "BCD%GH", "BCD💖", "\0BCDFG"]) {
			expect(parseTownCode(typed)).never.to.be.ok();
		}
	});
};
