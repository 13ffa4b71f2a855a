import { host } from "test/engine";
import { drive } from "test/support/drive";

export = () => {
	const failureOf = (source: string) => tostring(pcall(() => drive(source, "report.luau"))[1]);

	it("runs the example script", () => {
		const lines = new Array<string>();
		const source = host.fs.readFile("docs/examples/rejoin.luau");
		drive(source, "rejoin.luau", (words, value) => lines.push(`${words} ${value}`));
		expect(lines.join("; ")).to.equal("Ana has 500; On another server she has 500");
	});

	it("names the line of a script that goes wrong", () => {
		expect(failureOf("world:wait(1)\nassert(false, 'no')").find("report.luau:2", 1, true)[0]).to.be.ok();
	});

	it("names the line of a script that does not parse", () => {
		expect(failureOf("\n\nlocal = 1").find("report.luau:3", 1, true)[0]).to.be.ok();
	});

	it("fails when the game warns", () => {
		const source = "newWorld({ runScripts = false }):startServer().context:warn('odd')";
		expect(failureOf(source).find("warning] odd", 1, true)[0]).to.be.ok();
	});
};
