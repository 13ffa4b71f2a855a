import { ReplicatedStorage } from "@rbxts/services";
import { Figures, JOINTS, type Limb, LIMBS, scaleOf } from "shared/Config/Figures";
import type { Pose } from "./motions";

/** Parts and where they go, for one BulkMoveTo. */
export interface Moves {
	readonly parts: BasePart[];
	readonly frames: CFrame[];
}

interface Bone {
	readonly part: BasePart;
	readonly limb: Limb;
	/** From the limb's joint. */
	readonly offset: CFrame;
}

/** An arm that holds a case shows it off to one side, below the face. */
const HOLDING = { swing: 1.15, out: 0.45 } as const;
const HAND = new Vector3(0.3, -1.75, -0.2);

const spares = new Map<string, Figure[]>();

/** A copy of a template, posed part by part. It has no Humanoid and no physics. */
export class Figure {
	readonly model: Model;
	readonly scale: number;
	private readonly bones: Bone[] = [];
	/** From the hips. */
	private readonly joints = {} as Record<Limb, CFrame>;
	private held?: { readonly model: Model; readonly bones: readonly Bone[] };

	static take(name: string): Figure {
		return spares.get(name)?.pop() ?? new Figure(name);
	}

	private constructor(private readonly name: string) {
		const templates = ReplicatedStorage.WaitForChild("Templates").WaitForChild("Figures");
		this.model = templates.WaitForChild(name).Clone() as Model;
		this.scale = scaleOf(name);
		for (const limb of LIMBS) this.joints[limb] = new CFrame(JOINTS[limb].sub(JOINTS.Body).mul(this.scale));
		const pivot = this.model.GetPivot();
		for (const part of this.model.GetDescendants()) {
			if (!part.IsA("BasePart")) continue;
			const limb = part.Name in JOINTS ? (part.Name as Limb) : "Body";
			this.bones.push({ part, limb, offset: pivot.ToObjectSpace(part.CFrame).sub(JOINTS[limb].mul(this.scale)) });
		}
	}

	release(): void {
		this.hold(undefined);
		const pool = spares.get(this.name) ?? [];
		if (pool.size() >= Figures.poolSize) return this.model.Destroy();
		this.model.Parent = undefined;
		spares.set(this.name, [...pool, this]);
	}

	/** The part that bubbles float over. */
	head(): BasePart {
		return this.bones.find(({ limb }) => limb === "Head")!.part;
	}

	isEmptyHanded(): boolean {
		return this.held === undefined;
	}

	/** Takes over a model that is still at the origin, and destroys the one held before. */
	hold(model: Model | undefined): void {
		this.held?.model.Destroy();
		this.held = undefined;
		if (!model) return;
		const grip = new CFrame(HAND.mul(this.scale)).mul(CFrame.Angles(HOLDING.swing, 0, HOLDING.out).Inverse());
		const parts = model.GetChildren() as BasePart[];
		this.held = { model, bones: parts.map((part) => ({ part, limb: "RightArm", offset: grip.mul(part.CFrame) })) };
		model.Parent = this.model;
	}

	pose(feet: CFrame, pose: Pose, { parts, frames }: Moves): void {
		const { scale, joints } = this;
		const { lift = 0, lean = 0, sway = 0, twist = 0, nod = 0, spread = 0 } = pose;
		// Hips rise to a seat whatever the figure's size.
		const hips = feet.add(new Vector3(0, JOINTS.Body.Y * (pose.isSeated ? 1 : scale) + lift, 0));
		const torso = hips.mul(CFrame.Angles(-lean, twist, sway));
		const joint = (from: CFrame, limb: Limb, swing = 0, out = 0): CFrame =>
			from.mul(swing === 0 && out === 0 ? joints[limb] : joints[limb].mul(CFrame.Angles(swing, 0, out)));
		const limbs: Record<Limb, CFrame> = {
			Body: torso,
			Head: joint(torso, "Head", -nod),
			LeftArm: joint(torso, "LeftArm", pose.leftArm, -spread),
			RightArm: this.held
				? joint(torso, "RightArm", HOLDING.swing, HOLDING.out)
				: joint(torso, "RightArm", pose.rightArm, spread),
			LeftLeg: joint(hips, "LeftLeg", pose.leftLeg),
			RightLeg: joint(hips, "RightLeg", pose.rightLeg),
		};
		for (const bones of [this.bones, this.held?.bones ?? []]) {
			for (const { part, limb, offset } of bones) {
				parts.push(part);
				frames.push(limbs[limb].mul(offset));
			}
		}
	}
}
