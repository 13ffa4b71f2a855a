import { computed, effect, type Getter } from "@rbxts/charm";
import { Palette } from "client/UI/theme";
import { build, type Lod } from "shared/CaseBuilder";
import { CaseDisplay } from "shared/Config/Devices";
import { Square } from "shared/Config/Layout";
import { packRecipe } from "shared/Rules/packedRecipe";
import type { CaseRecipe } from "shared/Types";
import { lodAt } from "../CaseDisplayController/detail";
import { textLine } from "../PlotController/worldText";
import { squareFolder, surface } from "./surfaces";

/** What an empty frame shows, as a bare shape. */
const BLANK: CaseRecipe = {
	v: 1,
	device: "aphone",
	shape: "kittyEars",
	baseColor: "lilac",
	finish: "matte",
	stickers: [],
};
const QUERY = { offset: new CFrame(0, -0.2, -0.3), size: 2.2 } as const;

/** The case in one of the square's frames, or a blank one with a question mark. */
export class CaseStand {
	private readonly key: Getter<string>;
	private shown?: { readonly key: string; readonly lod: Lod; readonly model: Model };

	public constructor(
		private readonly name: string,
		private readonly foot: CFrame,
		private readonly recipe: () => CaseRecipe | undefined,
	) {
		this.key = computed(() => {
			const wanted = recipe();
			return wanted ? packRecipe(wanted) : "";
		});
		const at = foot.mul(Square.frameCaseOffset).mul(QUERY.offset);
		const gui = surface(`${name}Query`, at, QUERY.size, QUERY.size, CaseDisplay.faceRange);
		const mark = textLine(gui, "Mark", 0, 1);
		[mark.Text, mark.TextColor3] = ["?", Palette.white];
		effect(() => {
			gui.Enabled = this.key() === "";
		});
	}

	/** Returns whether it had to build a model. */
	public update(viewer: Vector3): boolean {
		const distance = this.foot.Position.sub(viewer).Magnitude;
		const key = distance <= Square.caseRange ? this.key() : undefined;
		const lod = key === "" ? "low" : lodAt(distance, this.shown?.lod);
		if (key === this.shown?.key && (key === undefined || lod === this.shown?.lod)) return false;
		this.shown?.model.Destroy();
		this.shown = undefined;
		if (key === undefined) return false;

		const model = build(this.recipe() ?? BLANK, lod, Square.frameCaseSize);
		model.Name = key === "" ? "Blank" : this.name;
		model.PivotTo(this.foot.mul(Square.frameCaseOffset));
		model.Parent = squareFolder();
		this.shown = { key, lod, model };
		return true;
	}
}
