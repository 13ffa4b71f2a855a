import { computed, type Getter } from "@rbxts/charm";
import { GuiService } from "@rbxts/services";
import type { Area } from "client/Controllers/InputController";
import { stepTask } from "client/State/craft";
import { canvasSize, uiScale } from "client/State/device";
import { Metrics } from "../theme";

export const MARGIN = 6;
/** The width of the columns on either side of the case. */
export const COLUMN = 164;
/** Where a column's panel starts, under its button. */
export const PANEL_TOP = 56;
export const TRAY_PADDING = 5;
export const PROGRESS_HEIGHT = 8;
/** The strip under the case for TURN IT ON and ALL DONE. */
export const FINALE_HEIGHT = 48;
/** The width of UNDO, and of DONE, at the end of the tray. */
export const END_BUTTON = 76;
export const MIDDLE_LEFT: number = COLUMN + 2 * MARGIN + 2;

const ROOMY_HEIGHT = 340;
const ROOMY_EDGE = 14;

/** A screen with room to spare keeps the bench off its edges, which a TV may crop. */
export const edge: Getter<number> = computed(() => (canvasSize().Y >= ROOMY_HEIGHT ? ROOMY_EDGE : 0));
export const benchWidth: Getter<number> = computed(() => canvasSize().X - 2 * edge());

export const cardHeight: Getter<number> = computed(() => {
	const tray = stepTask()?.tray;
	return !tray ? 0 : tray[0].kind === "shape" ? 72 : 50;
});

/** From the bottom of the screen to the bottom of the progress bar. */
export const progressLift: Getter<number> = computed(() => {
	if (!stepTask()) return MARGIN + FINALE_HEIGHT - PROGRESS_HEIGHT;
	return MARGIN + (cardHeight() > 0 ? cardHeight() + 2 * TRAY_PADDING + MARGIN : 0);
});

/** On each side of the case, for the sticker buttons. */
const railWidth = computed(() => (stepTask()?.endsWithDone ? Metrics.touch + MARGIN : 0));

/** The room left for the case, in real pixels. It reaches into the top bar, whose middle is empty. */
export const stageArea: Getter<Area> = computed(() => {
	const scale = uiScale();
	const [inset] = GuiService.GetGuiInset();
	const top = (edge() + MARGIN) * scale - inset.Y;
	const bottom = (canvasSize().Y - edge() - progressLift() - PROGRESS_HEIGHT - MARGIN) * scale;
	const left = MIDDLE_LEFT + railWidth();
	const width = (benchWidth() - 2 * left) * scale;
	return { x: (edge() + left) * scale, y: top, width, height: bottom - top };
});
