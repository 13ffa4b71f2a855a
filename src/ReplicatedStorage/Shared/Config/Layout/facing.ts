/** Turns about Y, named as seen from the street. */
export const Facing = { street: 0, right: 90, back: 180, left: 270 } as const;

export function spot(x: number, y: number, z: number, facing: number): CFrame {
	return new CFrame(x, y, z).mul(CFrame.Angles(0, math.rad(facing), 0));
}
