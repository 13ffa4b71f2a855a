import { atom, type Atom } from "@rbxts/charm";
import type { DecorVariantId } from "shared/Config/Decor";

/** While it is set, the player's own shop shows this variant, to them alone, and the camera looks at it. */
export const decorPreview: Atom<DecorVariantId | undefined> = atom<DecorVariantId | undefined>(undefined);
