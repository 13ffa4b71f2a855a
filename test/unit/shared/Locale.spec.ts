import { ReplicatedStorage } from "@rbxts/services";
import { languageOf, type Text, translate } from "shared/Locale";

function blanks(line: string): string {
	const names: string[] = [];
	for (const [name] of line.gmatch("{(%w+)}")) names.push(name as string);
	return names.sort().join();
}

function collect(value: unknown, found: Text[]): Text[] {
	if (!typeIs(value, "table")) return found;
	if (typeIs((value as Text).en, "string")) found.push(value as Text);
	else for (const [, child] of pairs(value as Record<string, unknown>)) collect(child, found);
	return found;
}

export = () => {
	it("follows the player's locale unless a setting overrides it", () => {
		expect(languageOf("id-id")).to.equal("id");
		expect(languageOf("fr-fr")).to.equal("en");
		expect(languageOf("id-id", "en")).to.equal("en");
	});

	it("puts a value in as it is", () => {
		expect(translate("en", { en: "{name}'s shop", id: "Toko {name}" }, { name: "%1{name}" })).to.equal(
			"%1{name}'s shop",
		);
	});

	it("has the same blanks in both languages", () => {
		const files = ReplicatedStorage.WaitForChild("Shared").WaitForChild("Locale").GetChildren() as ModuleScript[];
		const texts = files.reduce((found, file) => collect(require(file), found), new Array<Text>());
		expect(texts.size() > 100).to.equal(true);
		for (const { en, id } of texts) expect(`${en}: ${blanks(id)}`).to.equal(`${en}: ${blanks(en)}`);
	});
};
