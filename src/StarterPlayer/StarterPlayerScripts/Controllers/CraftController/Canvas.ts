import { backOf, drawSticker, glitterFall, Layer, moveSticker, patternWindow } from "shared/CaseBuilder";
import { group, place } from "shared/CaseBuilder/gui";
import { type CaseBody, type DeviceId, Devices, type UvRect } from "shared/Config/Devices";
import { packRecipe } from "shared/Rules/packedRecipe";
import type { CaseRecipe, PlacedSticker } from "shared/Types";
import type { Look, Mark } from "../Steps";
import { drawGlass } from "./glass";

/** A rough case has over a hundred marks, which are made while it is still turning round. */
const NEW_MARKS = { atOnce: 8, perSecond: 720 } as const;

interface Reveal {
	readonly key: string;
	readonly layer: Frame;
	readonly show: (shown: readonly UvRect[] | number) => void;
}

function revealOf(parent: Frame, { recipe, shown }: NonNullable<Look["pattern"]>): Reveal {
	const layer = group(parent, "Reveal", Layer.pattern);
	const glitter = typeIs(shown, "number") ? glitterFall(layer, recipe) : undefined;
	const windows = typeIs(shown, "number") ? [] : shown.map(() => patternWindow(layer, recipe));
	return {
		key: packRecipe(recipe),
		layer,
		show: (now) => {
			if (typeIs(now, "number")) glitter?.(now);
			else now.forEach(({ left, top, right, bottom }, index) => windows[index](left, top, right, bottom));
		},
	};
}

/** Draws a mini-game's work on a case. Any write redraws the whole surface, so it writes only what changed. */
export class Canvas {
	private readonly device: DeviceId;
	private readonly body: CaseBody;
	private readonly surface: Frame;
	private readonly markLayer: Frame;
	private readonly marks: { mark?: Mark; readonly frame: Frame; readonly corner: UICorner }[] = [];
	private readonly stickers: { placed: PlacedSticker; readonly label: GuiObject }[] = [];
	private wanted: readonly Mark[] = [];
	private reveal?: Reveal;

	constructor(model: Model, recipe: CaseRecipe, side: Look["side"]) {
		this.device = recipe.device;
		this.body = Devices.byId[recipe.device].body;
		this.surface = side === "screen" ? drawGlass(model, recipe) : backOf(model);
		this.markLayer = group(this.surface, "Marks", Layer.gloss);
	}

	tick(deltaSec: number): void {
		this.addMarks(math.ceil(deltaSec * NEW_MARKS.perSecond));
	}

	draw({ marks = [], pattern, stickers = [] }: Look): void {
		this.wanted = marks;
		for (const index of $range(0, this.marks.size() - 1)) this.drawMark(index, marks[index]);
		this.addMarks(NEW_MARKS.atOnce);
		this.drawPattern(pattern);
		this.drawStickers(stickers);
	}

	private drawMark(index: number, mark?: Mark): void {
		const slot = this.marks[index];
		if (slot.mark === mark) return;
		slot.mark = mark;
		const { frame, corner } = slot;
		frame.Visible = mark !== undefined && mark.fade !== 1;
		if (!mark || !frame.Visible) return;
		place(frame, this.body, mark.x, mark.y, mark.width, mark.height);
		frame.BackgroundColor3 = mark.color;
		frame.BackgroundTransparency = mark.fade ?? 0;
		frame.Rotation = mark.turn ?? 0;
		corner.CornerRadius = new UDim(mark.corner / math.min(mark.width, mark.height), 0);
	}

	private addMarks(most: number): void {
		const first = this.marks.size();
		for (const index of $range(first, math.min(first + most, this.wanted.size()) - 1)) {
			const frame = group(this.markLayer, "Mark", index);
			const corner = new Instance("UICorner");
			corner.Parent = frame;
			this.marks.push({ frame, corner });
			this.drawMark(index, this.wanted[index]);
		}
	}

	private drawPattern(pattern: Look["pattern"]): void {
		if (this.reveal?.key !== (pattern && packRecipe(pattern.recipe))) {
			this.reveal?.layer.Destroy();
			this.reveal = pattern && revealOf(this.surface, pattern);
		}
		if (pattern) this.reveal?.show(pattern.shown);
	}

	private drawStickers(wanted: readonly PlacedSticker[]): void {
		const { stickers, device } = this;
		const firstChanged = stickers.findIndex(({ placed }, index) => placed.id !== wanted[index]?.id);
		while (firstChanged >= 0 && stickers.size() > firstChanged) stickers.pop()!.label.Destroy();
		wanted.forEach((placed, index) => {
			stickers[index] ??= { placed, label: drawSticker(this.surface, device, placed) };
			const slot = stickers[index];
			if (slot.placed !== placed) moveSticker(slot.label, device, placed);
			slot.placed = placed;
		});
	}
}
