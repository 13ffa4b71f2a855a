import { atom, type Atom } from "@rbxts/charm";

/** The name of the button that the guide wants pressed. */
export const guidedButton: Atom<string | undefined> = atom<string>();
