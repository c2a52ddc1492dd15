import './button.css';
import type { LucideIcon } from 'lucide-react';
import type { ChangeEvent, MouseEvent, ReactNode, Ref } from 'react';

interface FileButtonProps {
  icon: LucideIcon;
  size?: 'small';
  variant?: 'quiet';
  ref?: Ref<HTMLInputElement>;
  isFolder?: boolean;
  /** Comes before the browser's dialog, and may prevent it. */
  onClick?: (event: MouseEvent) => void;
  onFiles: (files: File[]) => void;
  children: string;
}

/** A file input that looks like a button. */
export function FileButton({
  icon: Icon,
  size,
  variant,
  ref,
  isFolder,
  onClick,
  onFiles,
  children,
}: FileButtonProps): ReactNode {
  const take = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const files = [...(target.files ?? [])];
    // Otherwise choosing the same file again would be no change.
    target.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <label className="button file-button" data-size={size} data-variant={variant}>
      <Icon aria-hidden />
      {children}
      <input
        ref={ref}
        type="file"
        className="visually-hidden"
        multiple
        onClick={onClick}
        onChange={take}
        {...(isFolder && { webkitdirectory: '' })}
      />
    </label>
  );
}
