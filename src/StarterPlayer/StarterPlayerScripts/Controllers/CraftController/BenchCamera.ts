import { easing } from "@rbxts/ripple";
import { GuiService, Workspace } from "@rbxts/services";
import type { Trove } from "@rbxts/trove";
import { caseArea } from "client/State/craft";
import { stageArea } from "client/UI/CraftScreen/layout";
import { planOf } from "shared/CaseBuilder";
import { BenchTiming } from "shared/Config/Bench";
import { Spots } from "shared/Config/Layout";
import type { CaseRecipe } from "shared/Types";
import type { Area } from "../InputController";
import { frameCase } from "./framing";
import { Motion } from "./Motion";

const DISTANCE = Spots.benchCamera.Position.sub(Spots.benchCase.Position).Magnitude;

/** Holds the camera on the case, and hands it back as it was when the trove is cleaned. */
export class BenchCamera {
	private readonly camera = Workspace.CurrentCamera!;
	private readonly glide = new Motion();
	private framed?: { readonly stage: Area; readonly shape: string };

	constructor(
		trove: Trove,
		private readonly plot: CFrame,
	) {
		const { camera } = this;
		const { CFrame: frame, FieldOfView: fieldOfView } = camera;
		camera.CameraType = Enum.CameraType.Scriptable;
		trove.connect(camera.GetPropertyChangedSignal("ViewportSize"), () => (this.framed = undefined));
		trove.add(() => {
			camera.CFrame = frame;
			camera.FieldOfView = fieldOfView;
			camera.CameraType = Enum.CameraType.Custom;
		});
	}

	tick(deltaSec: number, recipe: CaseRecipe): void {
		const stage = stageArea();
		const shape = recipe.device + recipe.shape;
		if (stage !== this.framed?.stage || shape !== this.framed.shape) {
			this.framed = { stage, shape };
			this.aim(stage, recipe);
		}
		this.glide.tick(deltaSec);
	}

	private aim(stage: Area, recipe: CaseRecipe): void {
		const { camera } = this;
		const { body, bounds } = planOf(recipe);
		const [inset] = GuiService.GetGuiInset();
		const view = { viewport: camera.ViewportSize, inset, distance: DISTANCE - body.thickness / 2 };
		const framing = frameCase(view, stage, body, bounds);
		caseArea(framing.caseArea);

		const goal = this.plot.mul(Spots.benchCamera).mul(new CFrame(framing.shift.X, framing.shift.Y, 0));
		const { CFrame: from, FieldOfView: fromFieldOfView } = camera;
		this.glide.play(BenchTiming.glideSec, (share) => {
			const eased = easing.cubicOut(share);
			camera.CFrame = from.Lerp(goal, eased);
			camera.FieldOfView = fromFieldOfView + (framing.fieldOfView - fromFieldOfView) * eased;
		});
	}
}
