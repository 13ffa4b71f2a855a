import type { Blob } from "./blobs";

/** Turns a cylinder's round face, which is on X, to the front. */
const FACING_FRONT = CFrame.Angles(0, math.pi / 2, 0);
const HAIR = 1e-3;

/** Makes a model's parts from blobs. The case's back looks along -Z. */
export class Mould {
	readonly model = new Instance("Model");

	/** `origin` is the point of the plan that becomes the pivot. */
	constructor(
		private readonly origin: Vector2,
		private readonly scale: number,
	) {
		this.model.Name = "Case";
		this.model.WorldPivot = CFrame.identity;
	}

	/** One square part of the blob's size, `z` studs behind the middle of the body. */
	block(blob: Blob, z: number, thickness: number): Part {
		return this.part(blob, new CFrame(0, 0, z * this.scale), new Vector3(blob.width, blob.height, thickness));
	}

	/** A cross of two blocks with a cylinder in each corner, less those that a pill or a circle does not need. */
	rounded(blob: Blob, z: number, thickness: number): Part[] {
		const { width, height, corner } = blob;
		if (corner === 0) return [this.block(blob, z, thickness)];
		const [coreX, coreY] = [width / 2 - corner, height / 2 - corner];
		const parts: Part[] = [];
		if (coreX > HAIR) parts.push(this.block({ ...blob, width: coreX * 2 }, z, thickness));
		if (coreY > HAIR) parts.push(this.block({ ...blob, height: coreY * 2 }, z, thickness));
		for (const x of coreX > HAIR ? [-coreX, coreX] : [0]) {
			for (const y of coreY > HAIR ? [-coreY, coreY] : [0]) {
				const offset = new CFrame(new Vector3(x, y, z).mul(this.scale)).mul(FACING_FRONT);
				parts.push(
					this.part(blob, offset, new Vector3(thickness, corner * 2, corner * 2), Enum.PartType.Cylinder),
				);
			}
		}
		return parts;
	}

	private part(blob: Blob, offset: CFrame, size: Vector3, shape: Enum.PartType = Enum.PartType.Block): Part {
		const { origin, scale } = this;
		const middle = new CFrame((origin.X - blob.x) * scale, (origin.Y - blob.y) * scale, 0);
		const part = new Instance("Part");
		part.Shape = shape;
		part.Size = size.mul(scale);
		part.CFrame = middle.mul(CFrame.Angles(0, 0, math.rad(blob.turn ?? 0))).mul(offset);
		part.Color = blob.color;
		part.Material = Enum.Material.SmoothPlastic;
		part.TopSurface = part.BottomSurface = Enum.SurfaceType.Smooth;
		part.Anchored = true;
		part.CanCollide = part.CanQuery = part.CanTouch = part.CastShadow = false;
		part.Parent = this.model;
		return part;
	}
}
