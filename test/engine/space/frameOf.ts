/** Where something that a prompt or a billboard can hang from is in the world. */
export function frameOf(holder: Instance | undefined): CFrame | undefined {
	if (holder === undefined) return undefined;
	if (holder.IsA("BasePart")) return holder.CFrame;
	if (holder.IsA("Attachment")) return holder.WorldCFrame;
	return holder.IsA("Model") ? holder.GetPivot() : undefined;
}
