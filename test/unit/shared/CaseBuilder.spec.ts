import { backOf, build, drawCase, glitterFall, patternWindow } from "shared/CaseBuilder";
import { cachedModels } from "shared/CaseBuilder/cache";
import { against, brightness, isAlike, MIN_BRIGHTNESS_GAP, paint } from "shared/CaseBuilder/palette";
import { Colors } from "shared/Config/Colors";
import { CaseDisplay, Devices } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import { blankCase } from "shared/Rules/craft";
import { packRecipe } from "shared/Rules/packedRecipe";
import type { CaseRecipe } from "shared/Types";
import { checkRandomCases, countOf } from "test/support/caseChecks";
import { randomRecipe } from "test/support/samples";

const PINK: CaseRecipe = { ...blankCase("aphone"), baseColor: "bubblegumPink" };
const GLITTER: CaseRecipe = { ...PINK, pattern: "glitterSprinkle" };

/** All that tells one drawing from another. */
function describeDrawing(back: Instance): string {
	const lines = back.GetDescendants().mapFiltered((each) => {
		if (each.IsA("UIGradient")) return `${each.Rotation}`;
		if (!each.IsA("GuiObject") || (each.ZIndex === 1 && each.Parent === back)) return undefined;
		return `${each.Position} ${each.Size} ${each.BackgroundColor3} ${each.IsA("TextLabel") ? each.Text : ""}`;
	});
	return lines.join("\n");
}

function pictureOf(recipe: CaseRecipe): string {
	return describeDrawing(drawCase(new Instance("Frame"), recipe).FindFirstChild("Back")!);
}

export = () => {
	it("builds seeded recipes at every detail, within budget and with each sticker clear", () => checkRandomCases(200));

	it("draws all 14 shapes and all 9 patterns differently", () => {
		const pictures = new Set<string>();
		for (const { id, shapes } of Devices.all) {
			for (const shape of shapes) pictures.add(pictureOf({ ...blankCase(id), shape }));
		}
		for (const pattern of Patterns.ids) pictures.add(pictureOf({ ...blankCase("aphone"), pattern }));
		expect(pictures.size()).to.equal(14 + 9);
	});

	it("wears the same face in the world as on the screen", () => {
		const random = new Random(2);
		for (const _ of $range(1, 10)) {
			const recipe = randomRecipe(random);
			expect(describeDrawing(backOf(build(recipe, "medium")))).to.equal(pictureOf(recipe));
		}
	});

	it("has particles only at full detail, and no face at low", () => {
		expect(countOf(build(GLITTER, "full"), "ParticleEmitter")).to.equal(1);
		expect(countOf(build(GLITTER, "medium"), "ParticleEmitter")).to.equal(0);
		expect(countOf(build(GLITTER, "medium"), "SurfaceGui")).to.equal(1);
		expect(countOf(build(GLITTER, "low"), "SurfaceGui")).to.equal(0);
	});

	it("makes body and ears in the base colour, and shiny when glossy", () => {
		for (const part of build({ ...PINK, shape: "bunnyEars", finish: "glossy" }, "low").GetChildren() as Part[]) {
			expect(part.Color.ToHex().upper()).to.equal("FF8FC7");
			expect(part.Reflectance).to.be.near(0.15, 1e-3);
		}
	});

	it("fits the whole silhouette into the square asked for", () => {
		for (const { id, shapes } of Devices.all) {
			for (const shape of shapes) {
				const face = build({ ...blankCase(id), shape }, "medium", 2).FindFirstChild("Face") as Part;
				expect(math.max(face.Size.X, face.Size.Y)).to.be.near(2, 1e-3);
				expect(math.abs(face.Position.X) + math.abs(face.Position.Y)).to.be.near(0, 1e-3);
			}
		}
	});

	it("shows a pattern of the case's own colour in another shade", () => {
		const back = backOf(build({ ...PINK, pattern: "stars", patternColor: "bubblegumPink" }, "medium"));
		const stars = back.FindFirstChild("Art", true) as TextLabel;
		expect(stars.TextColor3.ToHex().upper()).never.to.equal("FF8FC7");
	});

	it("makes every pattern colour stand out from every base", () => {
		for (const baseId of Colors.ids) {
			for (const id of Colors.ids) {
				const [base, shown] = [paint(baseId), against(paint(baseId), paint(id))];
				const isClearWhite = brightness(shown) > 0.93 && !isAlike(base, shown);
				const gap = math.abs(brightness(shown) - brightness(base));
				assert(isClearWhite || gap > MIN_BRIGHTNESS_GAP - 0.01, `${id} vanishes on ${baseId}`);
			}
		}
	});

	it("builds equal recipes once, hands out copies, and keeps a bounded number", () => {
		expect(packRecipe({ ...PINK })).to.equal(packRecipe(PINK));
		build(PINK, "low").Destroy();
		const before = cachedModels();
		expect(countOf(build({ ...PINK }, "low"), "BasePart")).to.equal(6);
		expect(cachedModels()).to.equal(before);
		for (const size of $range(1, CaseDisplay.cacheSize + 5)) build(PINK, "low", size);
		expect(cachedModels()).to.equal(CaseDisplay.cacheSize);
	});

	it("keeps a rolled pattern in place as its window opens", () => {
		const back = new Instance("Frame");
		const open = patternWindow(back, { ...PINK, pattern: "stripes", patternColor: "navy" });
		const window = back.FindFirstChildOfClass("Frame")!;
		expect(window.Visible).to.equal(false);
		open(0.5, 0.25, 1, 0.5);
		const pattern = window.FindFirstChildOfClass("Frame")!;
		expect(window.Visible).to.equal(true);
		expect(pattern.Position).to.equal(UDim2.fromScale(-1, -1));
		expect(pattern.Size).to.equal(UDim2.fromScale(2, 4));
	});

	it("lets glitter fall from none to all", () => {
		const back = new Instance("Frame");
		const fall = glitterFall(back, GLITTER);
		const columns = back.FindFirstChild("Pattern")!.GetChildren() as TextLabel[];
		expect(columns.every((each) => each.TextTransparency === 1)).to.equal(true);
		fall(1);
		expect(columns.every((each) => each.TextTransparency === 0)).to.equal(true);
	});
};
