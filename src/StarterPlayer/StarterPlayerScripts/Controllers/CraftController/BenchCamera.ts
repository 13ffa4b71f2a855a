import { easing } from "@rbxts/ripple";
import { Workspace } from "@rbxts/services";
import type { Trove } from "@rbxts/trove";
import { caseArea } from "client/State/craft";
import { stageArea } from "client/UI/CraftScreen/layout";
import { planOf } from "shared/CaseBuilder";
import { BenchTiming } from "shared/Config/Bench";
import { Spots } from "shared/Config/Layout";
import type { CaseRecipe } from "shared/Types";
import type { Area } from "../InputController";
import { frameCase, type View } from "./framing";
import { Motion } from "./Motion";

const DISTANCE = Spots.benchCamera.Position.sub(Spots.benchCase.Position).Magnitude;

/** ViewportSize leaves out the notch, so the screen is measured by where its middle and its top edge land. */
function viewOf(camera: Camera, distance: number): View {
	const toTopEdge = math.tan(math.rad(camera.FieldOfView) / 2);
	const [middle] = camera.WorldToScreenPoint(camera.CFrame.mul(new Vector3(0, 0, -distance)));
	const [top] = camera.WorldToScreenPoint(camera.CFrame.mul(new Vector3(0, toTopEdge * distance, -distance)));
	return { centre: new Vector2(middle.X, middle.Y), height: 2 * (middle.Y - top.Y), distance };
}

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
		camera.Focus = plot.mul(Spots.benchCase);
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
		const framing = frameCase(viewOf(camera, DISTANCE - body.thickness / 2), stage, body, bounds);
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
