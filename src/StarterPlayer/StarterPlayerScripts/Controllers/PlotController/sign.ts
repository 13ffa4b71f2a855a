import { effect, type Getter } from "@rbxts/charm";
import { Trove } from "@rbxts/trove";
import { tr } from "client/State/language";
import { Icons, Palette } from "client/UI/theme";
import { plotText } from "shared/Locale/plot";
import { PlotAttribute, plotModel } from "shared/Plots";
import { SIGN_BOARD } from "shared/ShopPlan";
import { card, textLine } from "./worldText";

/** From the middle of the square, every sign can be read. */
const READING_DISTANCE = 150;
const PIXELS_PER_STUD = 32;

/** Keeps the owner's name, level and stars on the model's board, if it has one. Returns how to stop. */
export function letterSign(model: Model, plotId: number, isShown: Getter<boolean>): (() => void) | undefined {
	const board = model.FindFirstChild(SIGN_BOARD, true);
	if (!board?.IsA("BasePart")) return undefined;

	const trove = new Trove();
	const gui = trove.add(new Instance("SurfaceGui"));
	gui.Name = "Sign";
	gui.SizingMode = Enum.SurfaceGuiSizingMode.PixelsPerStud;
	gui.PixelsPerStud = PIXELS_PER_STUD;
	gui.MaxDistance = READING_DISTANCE;
	gui.LightInfluence = 0;
	gui.ZIndexBehavior = Enum.ZIndexBehavior.Sibling;
	const face = card(gui, Palette.white);
	const title = textLine(face, "Title", 0.02, 0.6);
	const standing = textLine(face, "Standing", 0.62, 0.32);
	const plot = plotModel(plotId);

	function write(): void {
		const name = tostring(plot.GetAttribute(PlotAttribute.ownerName) ?? "");
		const level = tr(plotText.level, { level: tostring(plot.GetAttribute(PlotAttribute.level) ?? 1) });
		const stars = tonumber(plot.GetAttribute(PlotAttribute.prestige)) ?? 0;
		title.Text = tr(plotText.signTitle, { name });
		const liked = `${level}  ${Icons.like} ${plot.GetAttribute(PlotAttribute.likes) ?? 0}`;
		standing.Text = stars > 0 ? `${liked}  ${Icons.star} ${stars}` : liked;
		gui.Enabled = isShown();
	}

	trove.add(effect(write));
	trove.connect(plot.AttributeChanged, write);
	gui.Parent = board;
	return () => trove.destroy();
}
