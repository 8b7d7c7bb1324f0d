import type { DocumentKey } from "@rehearse/bt-core";
import { readMesh } from "@rehearse/gameplay";
import type { ReactNode } from "react";
import { MeshPicture } from "../meshes/mesh-picture.tsx";
import { useSaving } from "../saving/saving-store.ts";
import { useProject } from "../state/project-store.ts";
import { Button } from "../ui/buttons.tsx";
import { levelMakingItems } from "./mesh-actions.ts";

export function MeshView({ documentKey: key }: { readonly documentKey: DocumentKey }): ReactNode {
  const mesh = useProject(({ project }) => readMesh(project, key));
  const path = useProject(({ paths }) => paths.get(key));
  const stranded = useSaving((saving) => saving.stranded.has(key));
  return (
    <section className="mesh-view" aria-label="Mesh">
      {mesh.triangles.length > 0 && <MeshPicture mesh={mesh} />}
      <footer>
        <p className={stranded ? "tone-warning" : "soft"}>
          {stranded
            ? `${path} cannot be read at present. This is its last good version.`
            : `To change it, export over ${path}. The levels that use it follow at once.`}
        </p>
        {levelMakingItems(key).map(({ title, icon: Icon, run }) => (
          <Button key={title} onClick={run}>
            {Icon && <Icon />}
            {title}
          </Button>
        ))}
      </footer>
    </section>
  );
}
