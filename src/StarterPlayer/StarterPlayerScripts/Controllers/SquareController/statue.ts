import { computed, effect, untracked } from "@rbxts/charm";
import { makerName } from "client/State/gallery";
import { tr } from "client/State/language";
import { Palette, tint } from "client/UI/theme";
import { build, planOf } from "shared/CaseBuilder";
import { brightness } from "shared/CaseBuilder/palette";
import { Square } from "shared/Config/Layout";
import { squareText } from "shared/Locale/gallery";
import { packRecipe } from "shared/Rules/packedRecipe";
import { winnerAt } from "./frames";
import { letterPlaque } from "./plaque";
import { squareFolder, surface } from "./surfaces";

const [DARK_GOLD, BRIGHT_GOLD] = [Color3.fromHex("B8740A"), Color3.fromHex("FFE066")];
const REFLECTANCE = 0.2;
const PLINTH_HEIGHT = 3.85;
const SIZE = 10;
const RANGE = 100;
const PLAQUE = { offset: new CFrame(0, 2.1, -3.85), width: 6.6, height: 2.2, range: 50 } as const;

/** Light stays light and dark stays dark, so the winning design still shows. */
function gilded(color: Color3): Color3 {
	return DARK_GOLD.Lerp(BRIGHT_GOLD, brightness(color));
}

function gild(piece: Instance): void {
	if (piece.IsA("BasePart")) [piece.Color, piece.Reflectance] = [gilded(piece.Color), REFLECTANCE];
	else if (piece.IsA("GuiObject")) piece.BackgroundColor3 = gilded(piece.BackgroundColor3);
	else if (piece.IsA("UIStroke")) piece.Color = gilded(piece.Color);
	else if (piece.IsA("SurfaceGui")) piece.MaxDistance = RANGE;
	else if (piece.IsA("UIGradient")) {
		// A gradient multiplies its frame's colour, which is already gold, so it keeps only its light and shade.
		const greyed = ({ Time, Value }: ColorSequenceKeypoint) =>
			new ColorSequenceKeypoint(Time, Color3.fromHSV(0.1, 1 - gilded(Value).G, gilded(Value).R));
		piece.Color = new ColorSequence(piece.Color.Keypoints.map(greyed));
	}
}

const winningDesign = computed(() => {
	const winner = winnerAt(1);
	return winner && packRecipe(winner.recipe);
});

function raise(): (() => void) | undefined {
	if (winningDesign() === undefined) return undefined;
	const { recipe } = untracked(() => winnerAt(1))!;
	const { Width, Height } = planOf(recipe).bounds;
	const model = build(recipe, "full", SIZE);
	model.Name = "Statue";
	model.GetDescendants().forEach(gild);
	model.PivotTo(Square.statue.mul(new CFrame(0, PLINTH_HEIGHT + (SIZE * math.min(1, Height / Width)) / 2, 0)));
	model.Parent = squareFolder();
	return () => model.Destroy();
}

/** Last week's best case, in gold. */
export function showStatue(): void {
	effect(raise);
	letterPlaque(
		surface("StatuePlaque", Square.statue.mul(PLAQUE.offset), PLAQUE.width, PLAQUE.height, PLAQUE.range),
		() => {
			const winner = winnerAt(1);
			return [winner ? `🏆 ${makerName(winner)}` : tr(squareText.emptyHall), tr(squareText.champion)];
		},
		tint(Palette.guide, 0.6),
	);
}
