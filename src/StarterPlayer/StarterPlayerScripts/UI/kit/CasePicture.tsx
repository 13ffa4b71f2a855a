import React, { useEffect, useRef } from "@rbxts/react";
import { drawCase, recipeKey } from "shared/CaseBuilder";
import type { CaseRecipe } from "shared/Types";
import { placed, type Placement } from "./placement";

/** A case's back, as large as fits. */
export function CasePicture(props: Placement & { readonly recipe: CaseRecipe }): React.Element {
	const frame = useRef<Frame>();
	useEffect(() => {
		const picture = drawCase(frame.current!, props.recipe);
		return () => picture.Destroy();
	}, [recipeKey(props.recipe)]);
	return <frame key="CasePicture" ref={frame} {...placed(props)} BackgroundTransparency={1} />;
}
