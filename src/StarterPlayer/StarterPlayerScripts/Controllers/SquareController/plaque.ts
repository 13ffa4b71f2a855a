import { effect } from "@rbxts/charm";
import { Palette } from "client/UI/theme";
import { card, textLine } from "../PlotController/worldText";

export type Lines = readonly [title: string, detail: string];

/** Keeps two lines on a surface, which is off while there are none. */
export function letterPlaque(gui: SurfaceGui, lines: () => Lines | undefined, color: Color3 = Palette.white): void {
	const face = card(gui, color);
	const [title, detail] = [textLine(face, "Title", 0.05, 0.5), textLine(face, "Detail", 0.55, 0.4)];
	effect(() => {
		const shown = lines();
		gui.Enabled = shown !== undefined;
		if (shown) [title.Text, detail.Text] = shown;
	});
}
