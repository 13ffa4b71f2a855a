import { computed, type Getter } from "@rbxts/charm";
import { build, type Lod, recipeKey } from "shared/CaseBuilder";
import { Square } from "shared/Config/Layout";
import type { CaseRecipe } from "shared/Types";
import { lodAt } from "../CaseDisplayController/detail";
import { squareFolder } from "./surfaces";

/** The case in one of the square's frames. */
export class CaseStand {
	private readonly key: Getter<string | undefined>;
	private shown?: { readonly key: string; readonly lod: Lod; readonly model: Model };

	public constructor(
		private readonly name: string,
		private readonly foot: CFrame,
		private readonly recipe: () => CaseRecipe | undefined,
	) {
		this.key = computed(() => {
			const wanted = recipe();
			return wanted && recipeKey(wanted);
		});
	}

	/** Returns whether it had to build a model. */
	public update(viewer: Vector3): boolean {
		const distance = this.foot.Position.sub(viewer).Magnitude;
		const key = distance <= Square.caseRange ? this.key() : undefined;
		const lod = lodAt(distance, this.shown?.lod);
		if (key === this.shown?.key && (key === undefined || lod === this.shown?.lod)) return false;
		this.shown?.model.Destroy();
		this.shown = undefined;
		if (key === undefined) return false;

		const model = build(this.recipe()!, lod, Square.frameCaseSize);
		model.Name = this.name;
		model.PivotTo(this.foot.mul(Square.frameCaseOffset));
		model.Parent = squareFolder();
		this.shown = { key, lod, model };
		return true;
	}
}
